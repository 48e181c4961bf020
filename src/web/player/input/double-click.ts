import type { Control } from '../../../engine/controls.ts';

type Clicked = Pick<Control, 'id' | 'keys' | 'isAnswer'>;

/** The usual limits of a double click or a double tap, in milliseconds and CSS pixels. */
const DOUBLE = { time: 500, distance: 24 };

/** A double click answers one question. Its second click counts only as a repeat of the first. */
export class DoubleClicks {
  private first: Clicked | undefined;
  private last: MouseEvent | undefined;

  /** Is told of every click, with the control that it landed on, if any. */
  counts(event: MouseEvent & { pointerType?: string }, control: Clicked | undefined): boolean {
    this.last = event;
    if (!event.isTrusted || event.detail !== 2) {
      this.first = control;
      return true;
    }
    // What Enter does leads on to something new, but a finger may well hurry through it on purpose.
    const leadsOn = event.pointerType !== 'touch' && control?.keys.includes('Enter');
    return this.beganOn(control?.id) && !control?.isAnswer && !leadsOn;
  }

  /** A press has no count of clicks, and a hold begins before its click. */
  isSecondPress({ timeStamp, clientX, clientY }: PointerEvent): boolean {
    const { last } = this;
    if (!last || timeStamp - last.timeStamp > DOUBLE.time) return false;
    return Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE.distance;
  }

  beganOn(id: string | undefined): boolean {
    return id !== undefined && id === this.first?.id;
  }
}
