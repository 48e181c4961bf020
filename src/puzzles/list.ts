/** .LST files. docs/puzzle-files.md describes the format. */
import * as v from 'valibot';
import { InputError, quote } from '../engine/errors.ts';
import { layOutRunningOn } from './layout.ts';
import { inCapitals, plainLetters, tidied, unshowableIn } from './letters.ts';
import { COLUMNS, hasLetter, ROWS } from './puzzle.ts';

// Node and browsers both have these, but the core is compiled with the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export interface ListPuzzle {
  text: string;
  category?: string;
  clue?: string;
}

export interface List {
  title: string;
  puzzles: ListPuzzle[];
}

export const LIST_FORMAT = 'reels-and-wheels/list';
export const PUZZLES_PER_LIST = 2000;
/** In characters. */
export const LONGEST = { title: 60, category: 60, clue: 300 };
/** Room for the longest list that can be. A host need read no more than one byte past it. */
export const LARGEST_LIST_FILE = 4 * 1024 * 1024;

const VERSION = 1;

const Heading = v.object({ format: v.literal(LIST_FORMAT), version: v.optional(v.unknown()) });
const Whole = v.object({
  version: v.literal(VERSION),
  title: v.nullish(v.string(), ''),
  puzzles: v.array(
    v.object({
      text: v.string(),
      category: v.nullish(v.string(), ''),
      clue: v.nullish(v.string(), ''),
    }),
  ),
});

/** A list that was typed by hand may have small letters, and is read as if it had capitals. */
export function readList(bytes: Uint8Array): List {
  if (bytes.length > LARGEST_LIST_FILE)
    throw new InputError('The file is too large for a list: the limit is 4 MB.');
  const json = parsed(bytes);
  if (!v.is(Heading, json)) throw new InputError('The file is not a list for this game.');
  if (typeof json.version === 'number' && json.version > VERSION)
    throw new InputError(`The list is from a newer version of this game (format ${json.version}).`);
  const { success, output, issues } = v.safeParse(Whole, json, { abortEarly: true });
  if (success) return checked(output);
  const [field, item] = issues[0].path ?? [];
  const part = item ? `puzzle ${Number(item.key) + 1}` : `its ${quote(field?.key)}`;
  throw new InputError(`The list is damaged: ${part} is not valid.`);
}

/** Refuses whatever `readList` would refuse. A puzzle takes one line, for whoever opens the file. */
export function writeList(list: List): Uint8Array {
  const { title, puzzles } = checked(list);
  const heading = JSON.stringify({ format: LIST_FORMAT, version: VERSION, title }).slice(0, -1);
  const lines = puzzles.map((puzzle) => JSON.stringify(puzzle));
  return new TextEncoder().encode(`${heading},"puzzles":[\n${lines.join(',\n')}\n]}\n`);
}

/** A puzzle as a list keeps it. */
export function spelt({ text, category = '', clue = '' }: ListPuzzle): ListPuzzle {
  [category, clue] = [inCapitals(category), tidied(clue)];
  return { text: inCapitals(text), ...(category && { category }), ...(clue && { clue }) };
}

/** Why a puzzle that has been `spelt` cannot be in a list, in words that follow its name. */
export function faultIn(puzzle: ListPuzzle): string | undefined {
  const { text, category, clue } = puzzle;
  const character = unshowableIn(text);
  if (character && /\p{L}/u.test(character))
    return `has ${quote(character)}, and the board has only Latin letters`;
  if (character) return `has ${quote(character)}, which the board cannot show`;
  if (!hasLetter(text) && !hasLetter(plainLetters(text))) return 'has no letter';
  // However its words fall, a text of two rows' length fits on four.
  if (text.length > 2 * COLUMNS && !layOutRunningOn(text))
    return `does not fit on ${ROWS} rows of ${COLUMNS} squares`;
  const field = isTooLong('category', category)
    ? 'category'
    : isTooLong('clue', clue)
      ? 'clue'
      : undefined;
  return field && `has a ${field} of more than ${LONGEST[field]} characters`;
}

function isTooLong(field: keyof typeof LONGEST, text = ''): boolean {
  return text.length > LONGEST[field] && Array.from(text).length > LONGEST[field];
}

function checked(list: List): List {
  const { length } = list.puzzles;
  if (length === 0) throw new InputError('The list has no puzzle.');
  if (length > PUZZLES_PER_LIST)
    throw new InputError(`A list holds 2,000 puzzles, and this one has ${length}.`);
  const title = tidied(list.title);
  if (isTooLong('title', title))
    throw new InputError(`The list has a title of more than ${LONGEST.title} characters.`);
  const puzzles = list.puzzles.map(spelt);
  puzzles.forEach((puzzle, index) => {
    const fault = faultIn(puzzle);
    if (fault) throw new InputError(`Puzzle ${index + 1} ${fault}.`);
  });
  return { title, puzzles };
}

function parsed(bytes: Uint8Array): unknown {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    throw new InputError(
      error instanceof SyntaxError
        ? 'The list is cut short or damaged: it is not valid JSON.'
        : 'The list is damaged, or was not saved as UTF-8.',
    );
  }
}
