/** The top ten, and its file. docs/puzzle-files.md describes the format. */
import { InputError } from '../../engine/errors.ts';
import { range } from '../../engine/lists.ts';
import { asciiBytes, asciiText } from '../../puzzles/ascii.ts';
import { NOT_FOR_LABEL } from '../../puzzles/puzzle.ts';
import { NAME_LENGTH } from './rules.ts';
import type { HighScore } from './view.ts';

export const HIGH_SCORE_FILE = 'WHEEL.HI';
export const TOP_TEN = 10;
export const NO_SCORES = 'NO WINNERS YET';

const SIGNATURE = 'RWSCORES';
const VERSION = 1;
const HEADER_SIZE = SIGNATURE.length + 2;
const ENTRY_SIZE = NAME_LENGTH + 4;

/** The sort is stable, so of two equal totals the earlier stays ahead. */
export function topTen(earlier: readonly HighScore[], later: readonly HighScore[]): HighScore[] {
  const entrants = [...earlier, ...later.filter(({ total }) => total > 0)];
  return entrants.sort((a, b) => b.total - a.total).slice(0, TOP_TEN);
}

/** From 0. Equal totals share a place. */
export function placeOf({ total }: HighScore, all: readonly HighScore[]): number {
  return all.filter((other) => other.total > total).length;
}

/** The scores in `now` that were not in `before`. Two games may well end on the same one. */
export function scoresAdded(before: readonly HighScore[], now: readonly HighScore[]): HighScore[] {
  const added = [...now];
  for (const { name, total } of before) {
    const place = added.findIndex((score) => score.name === name && score.total === total);
    if (place >= 0) added.splice(place, 1);
  }
  return added;
}

export function writeHighScores(scores: readonly HighScore[]): Uint8Array {
  const bytes = new Uint8Array(HEADER_SIZE + scores.length * ENTRY_SIZE);
  bytes.set([...asciiBytes(SIGNATURE), VERSION, scores.length]);
  scores.forEach(({ name, total }, place) => {
    const start = HEADER_SIZE + place * ENTRY_SIZE;
    bytes.set(asciiBytes(name.padEnd(NAME_LENGTH)), start);
    new DataView(bytes.buffer).setUint32(start + NAME_LENGTH, total);
  });
  return bytes;
}

export function readHighScores(bytes: Uint8Array): HighScore[] {
  const [version = 0, count = 0] = bytes.subarray(SIGNATURE.length, HEADER_SIZE);
  const ours = asciiText(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
  if (ours && version > VERSION) throw new InputError('The high scores are from a newer version.');
  const damaged = new InputError('The high scores are damaged.');
  if (!ours || count > TOP_TEN || bytes.length !== HEADER_SIZE + count * ENTRY_SIZE) throw damaged;

  const scores = range(count).map((place) => {
    const start = HEADER_SIZE + place * ENTRY_SIZE;
    return {
      name: asciiText(bytes.subarray(start, start + NAME_LENGTH)).trimEnd(),
      total: new DataView(bytes.buffer, bytes.byteOffset).getUint32(start + NAME_LENGTH),
    };
  });
  const sound = ({ name, total }: HighScore, place: number): boolean =>
    !NOT_FOR_LABEL.test(name) && total > 0 && total <= (scores[place - 1]?.total ?? total);
  if (!scores.every(sound)) throw damaged;
  return scores;
}

/** Names may be anywhere in a file that cannot be read, so all of it is wiped. */
export function withoutNames(bytes: Uint8Array): Uint8Array {
  try {
    return writeHighScores(readHighScores(bytes).map(({ total }) => ({ name: '', total })));
  } catch (error) {
    if (error instanceof InputError) return new Uint8Array(bytes.length);
    throw error;
  }
}
