import type { Action, Control } from '../../engine/controls.ts';
import type { Deal, Dealt, Result, Stage } from '../../engine/game.ts';
import type { RandomStream } from '../../engine/random.ts';
import { prompt, type Prompt, type Script } from '../../engine/script.ts';
import { Computer, type Layer } from '../../machines/atari-st/computer.ts';
import type { Palette } from '../../machines/atari-st/palette.ts';
import type { WheelOptions } from './options.ts';
import { Recap } from './show/recap.ts';
import { rulebookOf, type Rulebook } from './show/rulebook.ts';
import type { HighScore, ScreenName, WheelView } from './view.ts';

/** One screen of one of the programs. */
export interface Screen {
  name: ScreenName;
  palette: Palette;
  draw: Layer;
  /** The fields of the view that it shows. */
  view?(): Partial<WheelView>;
  /** The rules' values that a move made on it is checked against. */
  checked?(): (number | string)[];
  /** The keys that it names, whether or not the open prompt takes them. */
  keys?: readonly string[];
  answer?: string;
  isRivalsTurn?(): boolean;
}

/** The ST with Wheel's disk in its drive: all that lasts from one program to the next. */
export class St extends Computer {
  screen: Omit<Screen, 'palette' | 'draw'> = { name: 'title' };
  /** Up to two lines. */
  message = '';
  /** The controls on offer, for a screen that draws them as buttons. */
  offered: readonly Control[] = [];
  /** The id of the control that a rival is shown pressing. */
  pressed: string | null = null;

  readonly rulebook: Rulebook;
  readonly recap = new Recap();
  readonly luck: Record<'games' | 'puzzles' | 'spins' | 'slips' | 'rivals', RandomStream>;
  /** The puzzles played so far, by their keys in a pack. */
  readonly usedPuzzles = new Set<string>();
  /** The file that the next game takes without asking. */
  presetFile: string | undefined;
  lastFile: string | undefined;
  /** Of each game that has ended. */
  readonly winners: HighScore[] = [];
  /** Of the first. */
  result: Result | null = null;
  dealt: Dealt | undefined;
  /** Of the latest, if it is not the first. */
  laterDeal: Omit<Deal, 'seed'> | undefined;

  constructor(override readonly stage: Stage<WheelOptions>) {
    super(stage);
    this.rulebook = rulebookOf(stage.options, stage.rulesVersion);
    this.presetFile = stage.options.file;
    this.luck = {
      games: stage.random('games'),
      puzzles: stage.random('puzzles'),
      spins: stage.random('spins'),
      slips: stage.random('slips'),
      rivals: stage.random('rivals'),
    };
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.palette = screen.palette;
    this.picture = screen.draw;
  }

  /** Puts lines in the message box. A screen reader hears only those that are new. */
  tell(...lines: string[]): void {
    const before = this.message;
    this.message = lines.join('\n');
    this.stage.say(() => lines.filter((line) => !before.split('\n').includes(line)).join(' '));
  }

  /** Keeps the message's first line, which is the last result, and says what to do next. */
  instruct(line: string): void {
    this.tell(this.message.split('\n', 1)[0] ?? '', line);
  }

  choose(controls: readonly Control[]): Script<Action> {
    return this.ask(prompt(controls));
  }

  *ask(question: Prompt): Script<Action> {
    this.offered = question.controls;
    const action = yield question;
    this.offered = [];
    return action;
  }
}
