/** The person at the keyboard: their keys, and what a screen reader tells them. */
import { UP, type Action } from '../../engine/controls.ts';
import { readable } from './basic/line-text.ts';
import type { Machine } from './basic/machine.ts';
import { screenText } from './display-file.ts';
import { TAP_TICKS } from './keyboard.ts';
import { keyMoveOf } from './prompts.ts';

export class User {
  /** The tick of the last move. */
  movedAt = 0;

  constructor(private readonly machine: Machine) {}

  /** Returns the key, if the move pressed one. */
  hold(action: Action): string | undefined {
    const { keyboard } = this.machine;
    const move = keyMoveOf(action);
    this.movedAt = this.machine.stage.now();
    if (move?.kind === 'up') keyboard.release(move.key);
    else if (move) keyboard.press(move.key, move.kind === 'typed' ? TAP_TICKS : Infinity);
    return move?.kind === 'up' ? undefined : move?.key;
  }

  /** The same for a key that the machine itself reads, and that a program never sees as new. */
  read(action: Action): string | undefined {
    const { keyboard } = this.machine;
    const key = this.hold(action);
    if (key !== undefined && keyMoveOf(action)?.kind === 'typed') keyboard.release(key);
    if (!action.startsWith(UP)) this.click();
    keyboard.markRead();
    return key;
  }

  click(): void {
    const { keyClick } = this.machine.model;
    if (keyClick) this.machine.stage.play(keyClick);
  }

  speakScreen(): void {
    const { machine } = this;
    machine.unsaid = '';
    machine.stage.say(() => spoken(screenText(machine.memory).join(' ')));
  }

  /** Says what has been printed since it last spoke, and then some words of its own. */
  speak(words = ''): void {
    const { unsaid } = this.machine;
    this.machine.unsaid = '';
    this.machine.stage.say(() => spoken(`${readable(unsaid)} ${words}`));
  }
}

/** Graphics are left out, since there is no saying what they are of. */
export function spoken(text: string): string {
  return text.replace(/[ ▀-▟]+/g, ' ').trim();
}
