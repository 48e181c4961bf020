/** A list's puzzles as the ST's own files can hold them: plain letters, short categories and no clues. */
import { quote } from '../engine/errors.ts';
import { layOut } from './layout.ts';
import { inCapitals, plainLetters } from './letters.ts';
import type { ListPuzzle } from './list.ts';
import {
  CATEGORY_LENGTH,
  COLUMNS,
  NOT_FOR_BOARD,
  NOT_FOR_LABEL,
  ROWS,
  type Puzzle,
} from './puzzle.ts';

/** The show's own categories, where a cut would lose the sense. */
const SHORT_FORMS = new Map([
  ['AROUND THE HOUSE', 'AT HOME'],
  ['BEFORE & AFTER', 'BEFORE/AFTER'],
  ['CLASSIC MOVIE', 'CLASSIC FILM'],
  ['CLASSIC MOVIES', 'CLASSIC FILM'],
  ['FICTIONAL CHARACTER', 'CHARACTER'],
  ['FICTIONAL CHARACTERS', 'CHARACTERS'],
  ['FICTIONAL FAMILY', 'STORY FAMILY'],
  ['FICTIONAL PLACE', 'STORY PLACE'],
  ['FILL IN THE BLANK', 'FILL THE GAP'],
  ['HUSBAND & WIFE', 'COUPLE'],
  ['IN THE KITCHEN', 'KITCHEN'],
  ['LIVING THINGS', 'LIVING THING'],
  ['MOVIE QUOTATION', 'MOVIE QUOTE'],
  ['SHOW BUSINESS', 'SHOW BIZ'],
  ['TV SHOW TITLE', 'TV TITLE'],
  ['TV SHOW TITLES', 'TV TITLES'],
  ['WHAT ARE YOU DOING', 'ACTIVITY'],
  ['WHAT ARE YOU WEARING', 'CLOTHING'],
]);

const LOOSE_END = /(?:(?:^| )(?:AN?|IN|OF|THE)|[ &,:;/(-])+$/;
/** Dropped when, as in THE MEDITERRANEAN, nothing else would be left. */
const LOOSE_START = /^(?:(?:AN?|IN|OF|THE) ){1,4}/;
const UNSHOWABLE = new RegExp(NOT_FOR_LABEL, 'gu');
const LONG_WORD = new RegExp(`[^ -]{${COLUMNS}}[^ ]`);

export interface Conversion<Source> {
  kept: { source: Source; text: string; puzzle: Puzzle }[];
  dropped: { source: Source; reason: string }[];
}

/** `blank` is the category for those with none. Without it they came from the ST's files, and stay as they were. */
export function toPuz<Source extends ListPuzzle>(
  puzzles: readonly Source[],
  blank: string | undefined,
): Conversion<Source> {
  const conversion: Conversion<Source> = { kept: [], dropped: [] };
  const categories = new Map<string, string>();
  const seen = new Set<string>();
  for (const source of puzzles) {
    const plain = plainLetters(source.text);
    const text = blank === undefined || !plain.includes('-') ? plain : plain.replace(/ ?- ?/g, '-');
    const squares = seen.has(text) || NOT_FOR_BOARD.test(text) ? undefined : layOut(text);
    if (squares === undefined) {
      conversion.dropped.push({
        source,
        reason: seen.has(text) ? 'It repeats an earlier puzzle.' : whyNoBoard(text),
      });
      continue;
    }
    const label = source.category ?? '';
    const category = categories.get(label) ?? (shorten(label) || shorten(inCapitals(blank ?? '')));
    categories.set(label, category);
    seen.add(text);
    conversion.kept.push({ source, text, puzzle: { category, squares } });
  }
  return conversion;
}

function whyNoBoard(text: string): string {
  const [character] = NOT_FOR_BOARD.exec(text) ?? [];
  if (character !== undefined) return `A .PUZ cannot show the character ${quote(character)}.`;
  return LONG_WORD.test(text)
    ? `It does not fit a .PUZ: a word is longer than a row of ${COLUMNS} squares.`
    : `It does not fit on ${ROWS} rows of ${COLUMNS} squares.`;
}

/** A list's category, made to fit the box. */
function shorten(category: string): string {
  const showable = plainLetters(category).replace(UNSHOWABLE, '').replace(/ +/g, ' ').trim();
  if (showable.length <= CATEGORY_LENGTH) return showable;
  const joined = showable.replaceAll(' AND ', ' & ');
  if (joined.length <= CATEGORY_LENGTH) return joined;
  return (
    SHORT_FORMS.get(joined.replace(/\?$/, '')) ??
    (cut(joined) || cut(joined.replace(LOOSE_START, '')))
  );
}

function cut(category: string): string {
  const head = category.slice(0, CATEGORY_LENGTH + 1);
  const words = head.replace(/[ ,:;/?!-][^ ,:;/?!-]*$/, '').slice(0, CATEGORY_LENGTH);
  return words.replace(LOOSE_END, '');
}
