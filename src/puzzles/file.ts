/** .PZ and .PUZ files. docs/puzzle-files.md describes the format. */
import { InputError } from '../engine/errors.ts';
import { at, range } from '../engine/lists.ts';
import { asciiBytes, asciiText } from './ascii.ts';
import {
  CATEGORY_LENGTH,
  hasLetter,
  NOT_FOR_BOARD,
  NOT_FOR_LABEL,
  SQUARES,
  type Puzzle,
} from './puzzle.ts';

export const PUZZLES_PER_FILE = 104;
export const DESCRIPTOR_LENGTH = 12;

export interface PuzzleFile {
  encoded: boolean;
  descriptor: string;
  puzzles: Puzzle[];
}

const SIGNATURE = 'RWPUZZLE';
const VERSION = 1;
const VERSION_AT = 8;
const ENCODED_AT = 9;
const COUNT_AT = 10;
const DESCRIPTOR_AT = 12;
const HEADER_SIZE = 128;
const PUZZLE_SIZE = SQUARES + CATEGORY_LENGTH;
const KEY = 0xa5;

export const FULL_FILE_SIZE = sizeFor(PUZZLES_PER_FILE);

/** A host need read no more than one byte past `FULL_FILE_SIZE` to have a file refused. */
export function readPuzzleFile(bytes: Uint8Array): PuzzleFile {
  const { encoded, descriptor, count } = readHeader(bytes);
  const size = sizeFor(count);
  if (bytes.length < size) {
    throw new InputError(`The file is cut short: it has ${bytes.length} of its ${size} bytes.`);
  }
  if (bytes.length > size) throw damaged('it goes on after its last puzzle');

  const text = asciiText(coded(bytes.subarray(HEADER_SIZE), encoded));
  const puzzles = range(count).map((index) => {
    const record = text.slice(index * PUZZLE_SIZE, (index + 1) * PUZZLE_SIZE);
    const puzzle = { squares: record.slice(0, SQUARES), category: record.slice(SQUARES) };
    const fault = faultIn(puzzle);
    if (fault !== undefined) throw damaged(`puzzle ${index + 1} ${fault}`);
    return { ...puzzle, category: puzzle.category.trim() };
  });
  return { encoded, descriptor, puzzles };
}

/** Refuses whatever `readPuzzleFile` would refuse, so no file is written that cannot be read. */
export function writePuzzleFile({ encoded, descriptor, puzzles }: PuzzleFile): Uint8Array {
  if (puzzles.length > PUZZLES_PER_FILE) {
    throw new InputError(`A file holds ${PUZZLES_PER_FILE} puzzles, not ${puzzles.length}.`);
  }
  if (encoded) requireFull(puzzles);
  if (descriptor.length > DESCRIPTOR_LENGTH || NOT_FOR_LABEL.test(descriptor)) {
    throw new InputError(
      `A descriptor is at most ${DESCRIPTOR_LENGTH} capitals, digits, spaces and plain marks.`,
    );
  }
  const records = puzzles.map((puzzle, index) => {
    const fault = faultIn(puzzle);
    if (fault !== undefined) throw new InputError(`Puzzle ${index + 1} ${fault}.`);
    return puzzle.squares + puzzle.category.padEnd(CATEGORY_LENGTH);
  });

  const bytes = new Uint8Array(sizeFor(puzzles.length));
  bytes.set(headerOf(encoded, descriptor, puzzles.length));
  bytes.set(coded(asciiBytes(records.join('')), encoded), HEADER_SIZE);
  return bytes;
}

/** FILECODE and DELIMIT work only on a complete file. */
export function requireFull(puzzles: readonly Puzzle[], advice = ''): void {
  if (puzzles.length < PUZZLES_PER_FILE) {
    throw new InputError(
      `The file has only ${puzzles.length} of the ${PUZZLES_PER_FILE} puzzles that it needs. ${advice}`.trim(),
    );
  }
}

function readHeader(bytes: Uint8Array): { encoded: boolean; descriptor: string; count: number } {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  const header = asciiText(bytes.subarray(0, HEADER_SIZE));
  if (!SIGNATURE.startsWith(header.slice(0, SIGNATURE.length))) {
    throw new InputError(
      header.includes('ACROSS&DOWN')
        ? 'The file is a crossword from another program, not a puzzle file for this game.'
        : 'The file is from another program: it is not a puzzle file for this game.',
    );
  }
  const version = bytes[VERSION_AT] ?? VERSION;
  if (version > VERSION) {
    throw new InputError(`The file is from a newer version of this game (format ${version}).`);
  }
  if (bytes.length < HEADER_SIZE) throw new InputError('The file is cut short in its header.');

  const encoded = at(bytes, ENCODED_AT) === 1;
  const count = at(bytes, COUNT_AT);
  const descriptor = header.slice(DESCRIPTOR_AT, DESCRIPTOR_AT + DESCRIPTOR_LENGTH);
  const sound =
    (encoded ? count === PUZZLES_PER_FILE : count <= PUZZLES_PER_FILE) &&
    !NOT_FOR_LABEL.test(descriptor) &&
    header === asciiText(headerOf(encoded, descriptor, count));
  if (!sound) throw damaged('its header makes no sense');
  return { encoded, descriptor: descriptor.trimEnd(), count };
}

function headerOf(encoded: boolean, descriptor: string, count: number): Uint8Array {
  const header = new Uint8Array(HEADER_SIZE);
  header.set(asciiBytes(SIGNATURE));
  header[VERSION_AT] = VERSION;
  header[ENCODED_AT] = Number(encoded);
  header[COUNT_AT] = count;
  header.set(asciiBytes(descriptor.padEnd(DESCRIPTOR_LENGTH)), DESCRIPTOR_AT);
  return header;
}

function faultIn({ squares, category }: Puzzle): string | undefined {
  if (squares.length !== SQUARES) return `does not have ${SQUARES} squares`;
  if (category.length > CATEGORY_LENGTH) return 'has too long a category';
  if (NOT_FOR_BOARD.test(squares) || NOT_FOR_LABEL.test(category)) {
    return 'has a character that cannot be shown';
  }
  return hasLetter(squares) ? undefined : 'has no letter';
}

function coded(bytes: Uint8Array, encoded: boolean): Uint8Array {
  return encoded ? bytes.map((byte) => byte ^ KEY) : bytes;
}

function sizeFor(count: number): number {
  return HEADER_SIZE + count * PUZZLE_SIZE;
}

function damaged(how: string): InputError {
  return new InputError(`The file is damaged: ${how}.`);
}
