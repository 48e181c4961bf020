/** A puzzle file or a list, ready to play. */
import { InputError } from '../../../engine/errors.ts';
import type { Dealt } from '../../../engine/game.ts';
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
  /** Each different puzzle once, by its text. */
  puzzles: ReadonlyMap<string, PackPuzzle>;
}

export function packOfFile(bytes: Uint8Array): Pack {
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
  );
}

export function packOfList(bytes: Uint8Array): Pack {
  const { title, puzzles } = readList(bytes);
  return packOf(bytes, title, puzzles.map(laidOut));
}

export function dealtFrom(file: string, { bytes, puzzles }: Pack, people: number): Dealt {
  const all = Array.from(puzzles.values(), ({ squares, category, clue }) => [
    squares,
    category,
    clue,
  ]);
  return { file, bytes, people, puzzles: JSON.stringify(all) };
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

function packOf(bytes: Uint8Array, descriptor: string, puzzles: readonly PackPuzzle[]): Pack {
  return { bytes, descriptor, puzzles: new Map(puzzles.map((puzzle) => [puzzle.text, puzzle])) };
}
