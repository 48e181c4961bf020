/** What both hosts know about a game: a card that is always loaded, and a module fetched on demand. */
import type { Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Files } from '../../engine/disk.ts';
import type { Deal } from '../../engine/game.ts';
import type { Run } from '../../engine/run.ts';
import type { Work } from '../../engine/work.ts';
import type { Mode, Shape } from '../display/modes.ts';
import type { DeckParts } from '../player/deck-buttons.tsx';
import type { InputHooks } from '../player/input/input.ts';
import type { Transcribe } from '../player/narration.ts';
import type { DiskRules } from '../store/file-changes.ts';
import type { StorableGame } from '../store/journal.ts';
import type { Store } from '../store/store.ts';
import type { Note } from '../widgets/notes.ts';

export interface Card extends Shape {
  id: string;
  title: string;
  /** The machine or the tool that the original was made for. */
  origin: string;
  blurb: string;
  /** The URL of a picture of its screen. */
  picture: string;
  display: Mode;
  /** The options that are a plain choice, by name. */
  options: Record<string, { label: string; values: readonly OptionValue[] }>;
  load(): Promise<GameModule>;
}

/** The default comes first, and any other has words that say that it is in play. '' sets nothing. */
export type OptionValue = readonly [value: string, label: string, inPlay?: string];

export interface GameModule extends StorableGame, Pick<InputHooks, 'typist'> {
  transcribe: Transcribe;
  Help: ComponentType;
  /** The text of the styles for its screen and its deck. */
  styles: string;
  /** Always in sight, beside the screen. */
  Aside?: ComponentType<{ run: Run }>;
  /** Keys on screen, for the prompts that take any key. */
  Keyboard?: ComponentType<DeckParts>;
  /** The part of the screen that matters most, enlarged for an upright phone. */
  CloseUp?: ComponentType<{ view: unknown }>;
  hasCountdown?: boolean;
  /** Words that belong on the screen, and that the machine cannot draw. */
  caption?(view: unknown): string;
  /** Is given each run that is played, and returns what to call whenever its script moves on. */
  follow?(run: Run, host: PlayHost): () => void;
  daily?: { title: string; dealOn(date: string): Deal | Promise<Deal> };
  /** The best score that a finished run's luck allowed. */
  par?(run: Run): number;
  disk?: GameDisk;
}

/** How a game with a disk gets its files from the store. */
export interface GameDisk {
  rules: DiskRules;
  load(store: Store): Promise<void>;
  /** The files for a run that began now, with `file` among them if it exists. */
  files(store: Store, file?: string): Files;
  /** A new run at the same place on other files, if nothing would be lost by going over to it. */
  carryOver(run: Run, files: Files): Run | undefined;
}

/** What a game's module may ask of the session that it is in. */
export interface GameHost {
  readonly run: Run;
  readonly store: Store | undefined;
  /** There is none where there is no Inside. */
  readonly isInsideOpen: Signal<boolean> | undefined;
  notify(note: Note): void;
  /** Does some work. If it throws an `InputError`, the user is shown the message. */
  attempt(work: () => unknown): void;
  /** Does work that may take long, with its progress and a way to cancel. */
  slowly<Result>(work: Work<Result>): Promise<Result>;
  /** Plays on from another run of the same game, as a new session. */
  playOn(run: Run): Promise<void>;
  /** Lets the player choose a new game. */
  newGame(): Promise<void>;
}

/** The same, of a session that is being played. */
export interface PlayHost extends GameHost {
  /** The player has asked the machine for another game, which the session may be unable to give. */
  beforeAnotherGame(): void;
}

export interface LoadedGame {
  card: Card;
  module: GameModule;
}
