/** Takes the player's moves, whatever device they come from. */
import type { ReadonlySignal } from '@preact/signals';
import { DOWN, RELEASE } from '../../../engine/controls.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Run } from '../../../engine/run.ts';
import { offers, type Prompt } from '../../../engine/script.ts';
import { sessionOf, type Session } from '../../../engine/session.ts';
import type { Driver } from '../driver.ts';
import type { PlayerSettings } from '../settings.ts';
import { HeldKeys } from './held-keys.ts';

/** Stands between the keys and a game whose typing needs more care than its machine gave it. */
export interface Typist {
  /** Returns whether the key was taken. It is offered keys while the machine is busy, too. */
  key(key: string, session: Session): boolean;
  /** The script has moved on. */
  follow(session: Session): void;
}

export interface InputHooks {
  /** Makes a typist for each run. */
  typist?: (refuse: (reason: string) => void) => Typist;
  /** Called after each move that the player makes. */
  onMove?: () => void;
  /** Called with what happened in the machine's turn, when the player has skipped it. */
  onSkip?: (recap: string) => void;
  /** Called with the reason when the player's input cannot be used. */
  onRefusal?: (reason: string) => void;
}

export class Input {
  /** Whatever began the hold that is going on: a key's code, or a word for another device. */
  holder: string | undefined;
  readonly heldKeys = new HeldKeys((action) => this.attempt((session) => session.press(action)));

  private typist: Typist | undefined;
  private refusal: string | undefined;

  constructor(
    readonly driver: Driver,
    readonly settings: ReadonlySignal<PlayerSettings>,
    private readonly hooks: InputHooks,
  ) {}

  /** The prompt that the player may answer, if there is one. */
  get prompt(): Prompt | undefined {
    return this.isOpen ? this.driver.source.peek().run.prompt : undefined;
  }

  /** For when the run is another. */
  reset(run: Run): void {
    this.heldKeys.reset(run.moves);
    this.holder = undefined;
    this.typist = this.hooks.typist?.((reason) => (this.refusal = reason));
  }

  follow(): void {
    if (this.prompt) this.heldKeys.releaseDue();
    if (this.isOpen && !this.prompt?.takes)
      this.typist?.follow(sessionOf(this.driver.source.peek().run));
  }

  /** A `hold` control lasts until whoever pressed it lets go, wherever that happens. */
  press(id: string, who?: string): boolean {
    return this.skip() || this.attempt((session) => session.press(id), who);
  }

  key(key: string, who?: string): boolean {
    if ((key.length === 1 || key === 'Enter') && this.skip()) return true;
    if (this.isOpen) this.driver.catchUp();
    const { takes, typing } = this.prompt ?? {};
    if (who !== undefined && typing?.length === 0 && takes?.(DOWN + key))
      return this.heldKeys.press(key, who);
    const typist = takes ? undefined : this.typist;
    return this.attempt((session) => typist?.key(key, session) ?? session.key(key), who);
  }

  /** Returns whether there was a turn of the machine's own to skip. */
  skip(): boolean {
    if (!this.isOpen) return false;
    this.driver.catchUp();
    const { run } = this.driver.source.peek();
    if (!run.isSkippable) return false;
    this.driver.skipToPrompt();
    this.hooks.onMove?.();
    this.hooks.onSkip?.(run.recap());
    return true;
  }

  /** Returns whether that ended a hold. */
  letGo(who: string | undefined): boolean {
    if (who !== undefined) this.heldKeys.letGo(who);
    return who !== undefined && who === this.holder && this.press(RELEASE);
  }

  private get isOpen(): boolean {
    return !this.driver.source.peek().playback && !this.settings.peek().locked;
  }

  private attempt(move: (session: Session) => boolean, who?: string): boolean {
    if (!this.isOpen) return false;
    this.driver.catchUp();
    const { run } = this.driver.source.peek();
    let isTaken = false;
    try {
      isTaken = move(sessionOf(run));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusal = error.message;
    }
    if (isTaken) {
      this.holder = run.prompt && offers(run.prompt, RELEASE) ? who : undefined;
      this.hooks.onMove?.();
    }
    if (this.refusal !== undefined) this.hooks.onRefusal?.(this.refusal);
    this.refusal = undefined;
    return isTaken;
  }
}
