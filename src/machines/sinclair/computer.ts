import { typedKey, type Control } from '../../engine/controls.ts';
import type { Stage } from '../../engine/game.ts';
import type { RandomStream } from '../../engine/random.ts';
import { prompt, type Script } from '../../engine/script.ts';
import type { Model } from './models.ts';
import { Rnd, SEEDS } from './rnd.ts';
import { glyphsOf, ROWS, Screen } from './screen.ts';

const INPUT_ROW = ROWS - 1;
export const LONGEST_INPUT = 10;
const NUMBER_KEYS = [...'1234567890.'.split(''), 'Backspace', 'Enter'];

/** A control that enters its text in place of whatever was typed. */
export interface Entry extends Control {
  text: string;
}

/** The statements of Sinclair BASIC that need more than the screen. */
export class Computer {
  readonly screen: Screen;
  readonly rnd = new Rnd();
  /** What has been typed at the INPUT line. */
  typed = '';

  private readonly frames: RandomStream;

  constructor(
    readonly model: Model,
    private readonly stage: Stage,
  ) {
    this.screen = new Screen(model.colours);
    this.frames = stage.random('rand');
  }

  /** `RAND`. The machine takes its frame counter, which would make luck depend on thinking time. */
  rand(): void {
    this.rnd.seed = this.frames.below(SEEDS);
  }

  /** `INPUT`, of a number. Returns it as it was written. */
  *input(entries: readonly Entry[]): Script<string> {
    const request = prompt(entries, { typing: NUMBER_KEYS });
    for (;;) {
      this.showInput();
      const action = yield request;
      if (this.model.keyClick) this.stage.play(this.model.keyClick);
      const key = typedKey(action);
      if (key === undefined || key === 'Enter') {
        const text = entries.find(({ id }) => id === action)?.text ?? this.typed;
        this.typed = '';
        this.screen.clearRow(INPUT_ROW);
        return text;
      }
      this.typed =
        key === 'Backspace' ? this.typed.slice(0, -1) : (this.typed + key).slice(0, LONGEST_INPUT);
    }
  }

  private showInput(): void {
    const { screen, typed, model } = this;
    screen.clearRow(INPUT_ROW);
    screen.print(INPUT_ROW, 0, glyphsOf(typed));
    screen.print(INPUT_ROW, typed.length, [model.cursor.glyph], model.cursor.colours);
  }
}
