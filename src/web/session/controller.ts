/** One game on one element, played or watched. It needs no document, so it runs in Node too. */
import { computed, signal, type Signal } from '@preact/signals';
import type { Result } from '../../engine/game.ts';
import type { Run } from '../../engine/run.ts';
import type { Session } from '../../engine/session.ts';
import type { Work } from '../../engine/work.ts';
import type { Card, GameHost, GameModule, LoadedGame } from '../games/card.ts';
import type { Source } from '../player/pacer.ts';
import type { Player } from '../player/player.tsx';
import type { Store } from '../store/store.ts';
import type { Note, Notes } from '../widgets/notes.ts';
import type { Launch } from './launch.ts';
import { inSight } from './progress.ts';

/** What the site or the element lends to a controller. */
export interface SessionHost {
  /** The element has none. */
  readonly store?: Store;
  readonly notes: Notes;
  /** The element has no Inside. */
  readonly isInsideOpen?: Signal<boolean>;
  /** Shows another game in this one's place. One that `replaces` it is no step in the history. */
  open(launch: Launch, how?: { replaces: boolean }): Promise<void>;
  /** Lets the player choose a new game. */
  newGame(game: string): Promise<void>;
  /** A game that was shown without a result has come to one. */
  onResult?(result: Result): void;
}

export abstract class Controller implements GameHost {
  readonly card: Card;
  readonly module: GameModule;
  /** An undo or a seek brings another run. */
  readonly source: Signal<Source>;
  /** The player that shows it, while it is in a document. */
  readonly player = signal<Player>();
  readonly paused = signal(false);

  private readonly publicSession = computed(() => this.sessionFor(this.source.value));
  private hasCaughtUp = false;
  private hasToldResult: boolean;

  constructor(
    readonly game: LoadedGame,
    source: Source,
    protected readonly host: SessionHost,
  ) {
    ({ card: this.card, module: this.module } = game);
    this.source = signal(source);
    this.hasToldResult = source.run.result() !== null;
  }

  get run(): Run {
    return this.source.peek().run;
  }

  get store(): Store | undefined {
    return this.host.store;
  }

  get isInsideOpen(): Signal<boolean> | undefined {
    return this.host.isInsideOpen;
  }

  /** For scripts. The loop may be asleep, and is woken once, so that time stands still while one runs. */
  get session(): Session {
    if (!this.hasCaughtUp) {
      this.hasCaughtUp = true;
      queueMicrotask(() => (this.hasCaughtUp = false));
      this.player.peek()?.catchUp();
    }
    return this.publicSession.peek();
  }

  /** The host calls this when it shows the game, and the function that it returns when it stops. */
  activate(): () => void {
    let stopObserving: (() => void) | undefined;
    const unsubscribe = this.source.subscribe(({ run }) => {
      stopObserving?.();
      const follow = this.follow(run);
      const changed = (): void => {
        follow?.();
        this.checkResult(run);
      };
      this.checkResult(run);
      stopObserving = run.observe({ changed });
    });
    return () => {
      unsubscribe();
      stopObserving?.();
    };
  }

  notify(note: Note): void {
    this.host.notes.add(note);
  }

  slowly<Result>(work: Work<Result>): Promise<Result> {
    return inSight(this.host.notes, work);
  }

  attempt(work: () => unknown): void {
    void this.host.notes.attempt(work);
  }

  newGame(): Promise<void> {
    return this.host.newGame(this.card.id);
  }

  abstract playOn(run: Run): Promise<void>;

  protected abstract sessionFor(source: Source): Session;

  /** Returns what to call whenever the run's script moves on. */
  protected abstract follow(run: Run): (() => void) | undefined;

  private checkResult(run: Run): void {
    const result = this.hasToldResult ? null : run.result();
    if (!result) return;
    this.hasToldResult = true;
    // Not in the middle of a move, since a listener may make one of its own.
    queueMicrotask(() => this.host.onResult?.(result));
  }
}
