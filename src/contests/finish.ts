/** How a recording ended, once it has been verified. */
import { InputError } from '../engine/errors.ts';
import type { Game, Question, Word } from '../engine/game.ts';
import { playThrough } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import { tidied } from '../puzzles/letters.ts';
import { identityIn } from './identity.ts';
import { termsOf, type Terms } from './terms.ts';

export const LONGEST_NAME = 40;

/** What Wheel calls a player who gave no name. */
const NAMELESS = /^PLAYER( \d)?$/;

/** What a table shows of a game. */
export interface Score {
  name: string;
  /** Whether that is a name that the player gave. */
  isNamed: boolean;
  score: number;
  /** The score, in the game's money. */
  shown: string;
  story: string;
  /** Each puzzle that was dealt. Within a contest, one index is one puzzle. */
  words: (Word & Question)[];
  /** How many there were to solve, which is more if the game was ended early. */
  outOf: number;
  identity: string;
}

export interface Finish extends Score {
  terms: Terms;
}

/** Refuses a game that has no score before any replay, since a program's may be long. */
export function withScore(game: Game): Game {
  if (!game.formatScore) throw new InputError('The game has no end, and so no score.');
  return game;
}

/** Plays a recording through. Refuses one that diverges, or that has no score. */
export function finishOf(game: Game, recording: Recording, otherwiseCalled: string): Finish {
  const run = playThrough(withScore(game), recording);
  run.settle();
  const result = run.result();
  if (!result) throw new InputError('The game is unfinished.');
  const given = nameFrom(recording.name ?? '') || nameFrom(result.name ?? '');
  const { asked = [], rounds = 0 } = run.dealt() ?? {};
  const words = (result.words ?? []).map((word, index) => ({ ...asked[index], ...word }));
  return {
    name: given || nameFrom(otherwiseCalled),
    isNamed: given !== '' && !NAMELESS.test(given),
    score: result.score,
    shown: game.formatScore?.(result.score) ?? String(result.score),
    story: result.story,
    words,
    outOf: Math.max(rounds, words.length),
    terms: termsOf(run),
    identity: identityIn(run, recording),
  };
}

/** A name as a table has it: on one line, and not too long. */
export function nameFrom(typed: string): string {
  return Array.from(tidied(typed)).slice(0, LONGEST_NAME).join('');
}

/** Equal for Ana and ANA. */
export function personOf(name: string): string {
  return nameFrom(name).toLowerCase();
}

export function solvedIn({ words }: Pick<Score, 'words'>): number {
  return words.filter(({ solved }) => solved).length;
}
