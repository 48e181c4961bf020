/** All that the engine and its hosts know about a game. */
import type { Sound } from '../audio/sound.ts';
import type { Frame } from '../framebuffer/surface.ts';
import type { Clock } from './clock.ts';
import type { Disk, Drive, Files } from './disk.ts';
import type { OptionChoices, Options } from './options.ts';
import type { RandomStream } from './random.ts';
import type { Script } from './script.ts';

export interface Game<View = unknown, GameOptions extends Options = Options> {
  id: string;
  /** Raised by any change to outcomes, checks or the order of prompts. */
  rulesVersion: number;
  options: OptionChoices<GameOptions>;
  drive?: Drive;
  start(stage: Stage<GameOptions>): Scene<View>;
  /** How things stand, in a line of words. */
  outcome(view: View): string;
  /** A result's score, in the game's money. */
  formatScore?(score: number): string;
  /** The options that deal the same game to someone else, who may have a name. */
  forAnother?(options: GameOptions, name?: string): GameOptions;
  /**
   * The oldest rules version that sets the same task with these options, and 1 if this is left out.
   * Games can be in one contest only if it is equal. Their puzzles are compared apart from it.
   */
  dealVersion?(options: GameOptions, rulesVersion: number): number;
  /** Exact odds, for a game of pure chance. */
  odds?(): Odds;
}

/** What the engine lends to a game in progress. */
export interface Stage<GameOptions extends Options = Options> {
  readonly options: GameOptions;
  /** Lower than the game's own while it replays an older recording. */
  readonly rulesVersion: number;
  readonly disk: Disk;
  now(): number;
  /** Opens a stream at its beginning, so a game opens each name once. */
  random(name: string): RandomStream;
  play(sound: Sound): void;
  stop(sound: Sound): void;
  /** Tells what happened to a player who cannot see the screen. A function is called only if anyone listens. */
  say(words: string | (() => string)): void;
  /** Flags this moment on the recording's timeline. */
  mark(kind: MarkKind, label: string): void;
}

/** A game in progress. Only the script may change anything. */
export interface Scene<View = unknown> {
  script: Script<never>;
  draw(clock: Clock): Frame;
  /** What the player can see, as fresh JSON. */
  view(): View;
  /** The rules' values that each move's check covers: no pixel, message or tick. */
  checked(): readonly (number | string)[];
  /** The program's own state, for a host that shows it. */
  workings?(): unknown;
  /** The answer to the puzzle on the screen, for whoever judges it. */
  answer?(): string | undefined;
  /** A name for the shape of the pointer, which the host draws. */
  pointer?(): string;
  /** Whether a key is the program's even while it does nothing, so that the host must not act on it. */
  keepsKey?(key: string): boolean;
  /** Whether the pause is a turn of the machine's own, which a host may let the player skip. */
  isSkippable?(): boolean;
  /** What happened in such turns since the player's last. */
  recap?(): string;
  /** How the session's first game ended, once it has. */
  result?(): Result | null;
  /** The file that the session's first game was dealt from, or will be. */
  dealt?(): Dealt | undefined;
  /** Once the session has begun another game, what deals its latest afresh: one object a game. */
  laterDeal?(): Omit<Deal, 'seed'> | undefined;
  /** Who won, and with what, for each game of the session that has ended. */
  results?(): string[];
  /** Takes back any claim to have saved the file. It changes words, and nothing that is checked. */
  fileNotKept?(name: string): void;
}

/** All that is needed to begin a game. */
export interface Deal {
  seed: string;
  options: Options;
  disk?: Files;
}

export interface Dealt {
  file: string;
  bytes: Uint8Array;
  /** Once the game has begun: what the file holds, whatever it is called, and how many play. */
  puzzles?: string;
  people?: number;
  title?: string;
  /** How many everyone is to play, and those that have come so far, in the order of `words`. */
  rounds?: number;
  asked?: readonly Question[];
}

export interface Question {
  text: string;
  category?: string;
  clue?: string;
}

export interface Result {
  score: number;
  /** Whose it is, in a game that knows. */
  name?: string;
  /** A row of emoji that tells how it went and gives nothing away. */
  story: string;
  /** In a game of puzzles: each that was dealt, in order. */
  words?: Word[];
}

export interface Word {
  text: string;
  solved: boolean;
  /** The wrong answers that were typed. */
  wrong: string[];
}

export type MarkKind = 'win' | 'loss' | 'round';

export type Cue =
  | { kind: 'mark'; mark: MarkKind; label: string }
  | { kind: 'play'; sound: Sound }
  | { kind: 'stop'; sound: Sound }
  | { kind: 'say'; words: string }
  | { kind: 'file'; name: string; bytes: Uint8Array | undefined };

export interface Odds {
  /** For programs. */
  figures: object;
  /** The same for people. */
  lines: string[];
}
