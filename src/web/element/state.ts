/** What one element shows, and what can be done to it. It needs no document, so it runs in Node too. */
import { batch, signal } from '@preact/signals';
import { errorMessageOf, InputError } from '../../engine/errors.ts';
import type { Result } from '../../engine/game.ts';
import type { Mode } from '../display/modes.ts';
import type { SessionHost } from '../session/controller.ts';
import { createController, type AnyController } from '../session/create-controller.ts';
import { readDisplay, type Launch } from '../session/launch.ts';
import { PlayController } from '../session/play-controller.ts';
import { Notes } from '../widgets/notes.ts';
import { withProgress } from '../session/progress.ts';
import { launchOf, type Attribute } from './attributes.ts';
import { resultNote } from './result-note.ts';

interface Surroundings {
  attribute: Attribute;
  onResult: (result: Result) => void;
  /** The address of the site that the element's script came from. */
  siteUrl: string;
  /** Whether a recording waits to be played. */
  startsPaused?: boolean;
}

export class State implements SessionHost {
  readonly notes = new Notes();
  readonly controller = signal<AnyController>();
  /** A sentence that stands in the game's place. */
  readonly fault = signal<string>();
  readonly isOnScreen = signal(false);
  readonly holdsCountdown = signal(false);
  /** Neither on nor off until the element is touched. */
  readonly hasSound = signal<boolean>();
  /** The display mode that the attribute asks for. */
  readonly display = signal<Mode>();
  readonly displayFault = signal<string>();

  /** The attributes that the latest launch has read, so that a change to any other is ignored. */
  private read: Map<string, string | undefined> | undefined;
  /** The last game with a move in it that Start again ended. */
  private left: AnyController | undefined;
  private deactivate: (() => void) | undefined;

  constructor(private readonly surroundings: Surroundings) {}

  /** A change to what is played deals afresh, but not until the element is on screen. */
  async followAttributes(): Promise<void> {
    const { attribute } = this.surroundings;
    try {
      this.display.value = readDisplay({ parameter: attribute, link: '' });
      this.displayFault.value = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.displayFault.value = error.message;
    }
    if ([...(this.read ?? [])].some(([name, value]) => attribute(name) !== value)) {
      this.read = this.left = undefined;
      this.show(undefined);
    }
    if (!this.read && this.isOnScreen.peek()) await this.launch();
  }

  /** Start again. The button is a small one among others, so the game that it ends can be had back. */
  async newGame(): Promise<void> {
    const controller = this.controller.peek();
    if (controller instanceof PlayController && controller.run.moves.length > 0)
      this.left = controller;
    await this.launch();
    const { left } = this;
    if (!left || !this.controller.peek()) return;
    this.notes.add({
      words: 'Started again.',
      action: { label: 'Back to my game', run: () => this.show(left) },
    });
  }

  async open(launch: Launch): Promise<void> {
    const { read } = this;
    const { controller, messages } = await createController(launch, this);
    // The attributes have changed meanwhile.
    if (read !== this.read) return;
    this.show(controller);
    if (messages.length > 0) this.notes.add({ words: messages.join(' ') });
  }

  onResult(result: Result): void {
    const controller = this.controller.peek();
    const note =
      controller instanceof PlayController &&
      resultNote(this, controller, result, this.surroundings.siteUrl);
    if (note) this.notes.add(note);
    this.surroundings.onResult(result);
  }

  private async launch(): Promise<void> {
    const { attribute, startsPaused } = this.surroundings;
    const read = (this.read = new Map<string, string | undefined>());
    const fault = await errorMessageOf(async () => {
      const launch = await withProgress(this.notes, (progress) =>
        launchOf((name) => read.set(name, attribute(name)).get(name), progress),
      );
      if (read === this.read) await this.open(launch);
      const controller = this.controller.peek();
      if (controller && launch.kind === 'replay' && startsPaused) controller.paused.value = true;
    });
    if (fault !== undefined && read === this.read) this.show(undefined, fault);
  }

  private show(controller: AnyController | undefined, fault?: string): void {
    this.deactivate?.();
    batch(() => {
      this.controller.value = controller;
      this.fault.value = fault;
      this.notes.shown.value = [];
    });
    this.deactivate = controller?.activate();
  }
}
