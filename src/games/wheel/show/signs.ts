/** The signs and numbers on a board, which someone who types the answer may spell out. */
import { at } from '../../../engine/lists.ts';

/** Lists teach languages too, so & has its word in several. */
const SIGNS: Partial<Record<string, readonly string[]>> = {
  '&': ['AND', 'UND', 'EN', 'ET', 'E', 'N', 'Y'],
  '+': ['PLUS', 'AND'],
  '=': ['EQUALS', 'IS'],
  '%': ['PERCENT'],
  '@': ['AT'],
  '#': ['NUMBER', 'HASH'],
  $: ['DOLLARS', 'DOLLAR'],
};

// prettier-ignore
const UNITS = ['ZERO', 'ONE', 'TWO', 'THREE', 'FOUR', 'FIVE', 'SIX', 'SEVEN', 'EIGHT', 'NINE', 'TEN',
  'ELEVEN', 'TWELVE', 'THIRTEEN', 'FOURTEEN', 'FIFTEEN', 'SIXTEEN', 'SEVENTEEN', 'EIGHTEEN', 'NINETEEN'];
const TENS = ['TWENTY', 'THIRTY', 'FORTY', 'FIFTY', 'SIXTY', 'SEVENTY', 'EIGHTY', 'NINETY'];

/** A number, with any commas between its thousands, or any other one character. */
const PIECE = /\d+(?:,\d{3})*|./g;

/** Whether typed letters are those of `squares`, with or without the names of its signs in place. */
export function spells(letters: string, squares: string): boolean {
  // Where in `letters` the pieces so far can end. A pattern would backtrack for ever on a row of &.
  let ends = new Set([0]);
  for (const piece of squares.match(PIECE) ?? []) {
    const spellings = /\p{Lu}/u.test(piece) ? [piece] : ['', ...namesOf(piece)];
    ends = new Set(
      [...ends].flatMap((end) =>
        spellings.filter((each) => letters.startsWith(each, end)).map(({ length }) => end + length),
      ),
    );
  }
  return ends.has(letters.length);
}

/** A line that is being typed, without the whole words that name a sign on the board. */
export function withoutNamesOfSigns(line: string, board: string): string {
  return (board.match(PIECE) ?? []).reduce((rest, piece) => {
    const spaced = namesOf(piece).map((name) => Array.from(name).join(' ?'));
    return spaced.length > 0
      ? rest.replace(new RegExp(`(?<=^| )(?:${spaced.join('|')}) `), '')
      : rest;
  }, line);
}

/** Without spaces. */
function namesOf(piece: string): readonly string[] {
  if (!/^\d/.test(piece)) return SIGNS[piece] ?? [];
  const digits = piece.replaceAll(',', '');
  const number = Number(digits);
  const oneByOne = Array.from(digits, (digit) => at(UNITS, Number(digit))).join('');
  const asAYear =
    digits.length === 4 ? joined(inWords(Math.floor(number / 100)), inWords(number % 100)) : [];
  return [...inWords(number), ...asAYear, oneByOne];
}

/** Each way to say a number below a million. */
function inWords(number: number): string[] {
  if (number >= 1_000_000) return [];
  if (number < UNITS.length) return [at(UNITS, number)];
  if (number < 100)
    return [at(TENS, Math.floor(number / 10) - 2) + (number % 10 ? at(UNITS, number % 10) : '')];
  const [size, name] = number < 1000 ? [100, 'HUNDRED'] : [1000, 'THOUSAND'];
  const count = Math.floor(number / size);
  const head = joined([...inWords(count), ...(count === 1 ? ['A'] : [])], [name]);
  return number % size ? joined(joined(head, ['AND', '']), inWords(number % size)) : head;
}

function joined(heads: readonly string[], tails: readonly string[]): string[] {
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}
