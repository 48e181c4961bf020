/** A puzzle file or a list, ready to play. */
import { InputError } from '../../../engine/errors.ts';
import { range } from '../../../engine/lists.ts';
import { readPuzzleFile } from '../../../puzzles/file.ts';
import { layOutRunningOn } from '../../../puzzles/layout.ts';
import { plainLetters } from '../../../puzzles/letters.ts';
import { readList, type ListPuzzle } from '../../../puzzles/list.ts';
import { COLUMNS, ROWS, textOf, type Puzzle } from '../../../puzzles/puzzle.ts';

export interface PackPuzzle extends Puzzle {
  text: string;
  /** The squares without their accents, as they are called and typed. */
  plain: string;
  clue: string | null;
  /** The rows whose last word goes on in the next. */
  runOn: readonly number[];
}

export interface Pack {
  bytes: Uint8Array;
  descriptor: string;
  /** Each different puzzle once. */
  puzzles: ReadonlyMap<string, PackPuzzle>;
  /** The accented letters that any of them has. */
  accented: readonly string[];
}

export function packOfFile(bytes: Uint8Array, rulesVersion: number): Pack {
  const { encoded, descriptor, puzzles } = readPuzzleFile(bytes);
  if (!encoded) throw new InputError('The file has not been encoded. Run FILE CODE on it first.');
  return packOf(
    bytes,
    descriptor,
    puzzles.map((each) => ({
      ...each,
      text: textOf(each),
      plain: each.squares,
      clue: null,
      runOn: [],
    })),
    rulesVersion,
  );
}

export function packOfList(bytes: Uint8Array, rulesVersion: number): Pack {
  const { title, puzzles } = readList(bytes);
  return packOf(bytes, title, puzzles.map(laidOut), rulesVersion);
}

/** Equal for two packs that deal alike. Stored contests' ids depend on this exact text. */
export function contentsOf({ puzzles }: Pack): string {
  const all = Array.from(puzzles.values(), ({ squares, category, clue }) => [
    squares,
    category,
    clue,
  ]);
  return JSON.stringify(all);
}

/** For a puzzle that has no fault. */
export function laidOut({ text, category = '', clue }: ListPuzzle): PackPuzzle {
  const squares = layOutRunningOn(text) ?? '';
  const pieces = text.match(/[^ -]+-?|-/g) ?? [];
  const runOn = range(ROWS - 1).filter((row) => {
    const end = (row + 1) * COLUMNS;
    let filled = squares.slice(0, end).replaceAll(' ', '').length;
    for (const { length } of pieces) if (filled > 0) filled -= length;
    return filled < 0;
  });
  return { text, squares, plain: plainLetters(squares), category, clue: clue ?? null, runOn };
}

/** One answer to two clues is two puzzles. Before rules 3 the later replaced the earlier. */
function packOf(
  bytes: Uint8Array,
  descriptor: string,
  all: readonly PackPuzzle[],
  rulesVersion: number,
): Pack {
  const keyOf = ({ text, category, clue }: PackPuzzle): string =>
    rulesVersion >= 3 ? JSON.stringify([text, category, clue]) : text;
  const accented = new Set(all.flatMap(({ text }) => text.match(/(?![A-Z])\p{Lu}/gu) ?? []));
  const sortKey = (letter: string): string => plainLetters(letter) + letter;
  return {
    bytes,
    descriptor,
    puzzles: new Map(all.map((puzzle) => [keyOf(puzzle), puzzle])),
    accented: [...accented].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)),
  };
}
