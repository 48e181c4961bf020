/** An Atari ST in low resolution, as its programs use it. No processor or TOS is emulated. */
import type { Clock } from '../../engine/clock.ts';
import type { Action } from '../../engine/controls.ts';
import type { Stage } from '../../engine/game.ts';
import { pause, type Prompt, type Script } from '../../engine/script.ts';
import { Surface, type Frame } from '../../framebuffer/surface.ts';
import { DESKTOP, type Palette } from './palette.ts';
import { DRIVE, PRINTER } from './sounds.ts';

export const SCREEN = { x: 0, y: 0, width: 320, height: 200 };

const DRIVE_TICKS = 22;
const PRINTER_TICKS = 60;

/** A program's picture, or a GEM dialog over it. */
export type Layer = (surface: Surface, clock: Clock, palette: Palette) => void;

export class Computer {
  palette = DESKTOP;
  /** The running program's picture. */
  picture: Layer | undefined;
  /** The open alert's text. */
  alert: string | null = null;
  /** What is in the open text field or selector. */
  input: string | null = null;
  /** All that has been printed. */
  paper = '';
  /** While the drive or the printer is working, the pointer is a bee. */
  busy = false;

  private dialog: Layer | undefined;
  private readonly surface = new Surface(SCREEN, DESKTOP.bytes);

  constructor(readonly stage: Stage) {}

  /** Waits at a prompt, with a dialog open over the picture. */
  *over(request: Prompt, dialog: Layer): Script<Action> {
    this.dialog = dialog;
    const action = yield request;
    this.dialog = undefined;
    return action;
  }

  /** The time and the noise of reading or writing a file. */
  *spinDrive(ticks = DRIVE_TICKS): Script {
    this.stage.play(DRIVE);
    yield* this.work(ticks);
  }

  /** Prints a page, and feeds a line after it. */
  *print(lines: readonly string[]): Script {
    this.paper += `${lines.join('\n')}\n\n`;
    this.stage.play(PRINTER);
    this.stage.say('Printing.');
    yield* this.work(PRINTER_TICKS);
  }

  draw(clock: Clock): Frame {
    const { surface, palette } = this;
    surface.palette.set(palette.bytes);
    this.picture?.(surface, clock, palette);
    this.dialog?.(surface, clock, palette);
    return surface;
  }

  private *work(ticks: number): Script {
    this.busy = true;
    yield pause(ticks);
    this.busy = false;
  }
}
