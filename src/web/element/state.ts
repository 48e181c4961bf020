/** What one element shows, and what can be done to it. It needs no document, so it runs in Node too. */
import { batch, computed, signal } from '@preact/signals';
import { InputError, oneOf } from '../../engine/errors.ts';
import type { Deal, Result } from '../../engine/game.ts';
import { MODE_NAMES, type Mode } from '../display/modes.ts';
import type { EmbeddedHost } from '../games/embedded.ts';
import type { Player } from '../player/player.tsx';
import type { Note } from '../widgets/notice.tsx';
import type { Attribute } from './dealing.ts';
import { open } from './opening.ts';
import { sessionFor } from './session.ts';
import { begin, watchFrom, type Rival, type Showing, type Watching } from './showing.ts';

export class State implements EmbeddedHost {
  readonly showing = signal<Showing>();
  readonly session = computed(() => this.showing.value && sessionFor(this.showing.value));
  /** A sentence that stands in the game's place. */
  readonly fault = signal<string>();
  readonly note = signal<Note>();
  readonly caption = signal('');
  readonly player = signal<Player>();

  readonly isOnScreen = signal(false);
  readonly paused = signal(false);
  readonly holdsCountdown = signal(false);
  /** Neither on nor off until the element is touched. */
  readonly hasSound = signal<boolean>();

  /** The display mode that the attribute asks for. */
  readonly display = signal<Mode>();
  readonly displayFault = signal<string>();

  /** The attributes that the latest opening has read, so that a change to any other is ignored. */
  private read: Map<string, string | undefined> | undefined;
  /** The last game with a move in it that Start again ended. */
  private left: Showing | undefined;
  private hasToldResult = false;
  private stopFollowing: (() => void) | undefined;

  constructor(
    private readonly attribute: Attribute,
    private readonly onResult: (result: Result) => void,
    private readonly startsPaused = false,
  ) {
    this.paused.value = startsPaused;
  }

  /** A change to what is played deals afresh, but not until the element is on screen. */
  async followAttributes(): Promise<void> {
    this.readDisplay();
    if ([...(this.read ?? [])].some(([name, value]) => this.attribute(name) !== value)) {
      this.read = this.left = undefined;
      this.paused.value = this.startsPaused;
      this.show(undefined);
    }
    if (!this.read && this.isOnScreen.peek()) await this.open();
  }

  /** The button is a small one among others, so the game that it ends can be had back. */
  async startAgain(): Promise<void> {
    const showing = this.showing.peek();
    if (showing?.kind === 'playing' && showing.run.moves.length > 0) this.left = showing;
    await this.open();
    const { left } = this;
    if (!left || !this.showing.peek()) return;
    this.notify({
      words: 'Started again.',
      action: { label: 'Back to my game', run: () => this.show(left) },
    });
  }

  deal(deal: Deal): void {
    const showing = this.showing.peek();
    if (showing) this.show(begin(showing.embedded, deal));
  }

  seek(watching: Watching, tick: number): void {
    this.show(watchFrom(watching, tick), this.hasToldResult);
  }

  playOrPause(watching: Watching): void {
    const { finished } = watching.playback;
    if (finished) this.seek(watching, 0);
    this.paused.value = !finished && !this.paused.peek();
  }

  takeOver({ embedded, run }: Watching): void {
    this.show({ kind: 'playing', embedded, run });
  }

  /** A note lasts until the next move, unless it follows a result, which that move may have brought. */
  clearNote(): void {
    const showing = this.showing.peek();
    if (showing?.kind !== 'playing' || !showing.rival || !this.hasToldResult)
      this.notify(undefined);
  }

  notify(note: Note | undefined): void {
    this.note.value = note;
  }

  setCaption(words: string): void {
    this.caption.value = words;
  }

  private readDisplay(): void {
    const value = this.attribute('display');
    try {
      this.display.value = value === undefined ? value : oneOf('display', value, MODE_NAMES);
      this.displayFault.value = undefined;
    } catch (error) {
      this.displayFault.value = sentenceOf(error);
    }
  }

  private async open(): Promise<void> {
    const read = (this.read = new Map<string, string | undefined>());
    const found = await open((name) => read.set(name, this.attribute(name)).get(name)).catch(
      sentenceOf,
    );
    // The attributes have changed while this was being fetched.
    if (read !== this.read) return;
    batch(() => {
      this.show(typeof found === 'string' ? undefined : found);
      if (typeof found === 'string') this.fault.value = found;
    });
  }

  private show(showing: Showing | undefined, hasToldResult = !!showing?.run.result()): void {
    this.stopFollowing?.();
    this.hasToldResult = hasToldResult;
    batch(() => {
      this.showing.value = showing;
      this.fault.value = this.note.value = undefined;
      this.setCaption('');
    });
    const rival = showing?.kind === 'playing' ? showing.rival : undefined;
    if (rival && !hasToldResult) this.notify({ words: `${rival.words} You have the same luck.` });
    this.stopFollowing = showing && this.follow(showing);
  }

  private follow(showing: Showing): () => void {
    const { kind, embedded, run } = showing;
    const followGame = kind === 'playing' ? embedded.follow?.(run, this) : undefined;
    const changed = (): void => {
      followGame?.();
      const result = this.hasToldResult ? null : run.result();
      if (!result) return;
      this.hasToldResult = true;
      if (kind === 'playing' && showing.rival)
        this.offerToWatch(showing.rival, embedded.game.formatScore?.(result.score));
      // Not in the middle of a move, since a listener may make one of its own.
      queueMicrotask(() => this.onResult(result));
    };
    changed();
    return run.observe({ changed });
  }

  private offerToWatch({ words, watching }: Rival, own = ''): void {
    this.notify({
      words: `You scored ${own}. ${words}`,
      action: { label: 'Watch their game', run: () => this.seek(watching, 0) },
    });
  }
}

function sentenceOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}
