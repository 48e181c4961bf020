import type { Control } from '../../../engine/controls.ts';

type Clicked = Pick<Control, 'id' | 'keys' | 'isAnswer'>;

/** A double click answers one question. Its second click counts only as a repeat of the first. */
export class DoubleClicks {
  private first: Clicked | undefined;

  /** Is told of every click, with the control that it landed on, if any. */
  counts(event: MouseEvent & { pointerType?: string }, control: Clicked | undefined): boolean {
    if (!event.isTrusted || event.detail !== 2) {
      this.first = control;
      return true;
    }
    // What Enter does leads on to something new, but a finger may well hurry through it on purpose.
    const leadsOn = event.pointerType !== 'touch' && control?.keys.includes('Enter');
    return this.beganOn(control?.id) && !control?.isAnswer && !leadsOn;
  }

  beganOn(id: string | undefined): boolean {
    return id !== undefined && id === this.first?.id;
  }
}
