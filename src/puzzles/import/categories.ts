import { LONGEST } from '../list.ts';
import { CATEGORY_LENGTH, NOT_FOR_LABEL } from '../puzzle.ts';
import { accented, cutAtWord, isChanged, plain } from './cleaning.ts';
import type { Category, Choices } from './report.ts';

interface Worded {
  category: string;
  isReworded: boolean;
  tally: Category;
}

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

/** A list's categories, each worded once however many rows have it. */
export class Categories {
  private readonly byCell = new Map<string, Worded>();
  private readonly byOriginal = new Map<string, Category>();
  private readonly rewordings: Map<string, string>;
  private readonly isList: boolean;

  constructor(
    { as, rewordings = {} }: Choices,
    private readonly capitals: (cell: string) => string,
    private readonly ifBlank = as === 'list' ? '' : 'PHRASE',
  ) {
    this.isList = as === 'list';
    this.rewordings = new Map(Object.entries(rewordings).map(([from, to]) => [plain(from), to]));
  }

  /** Counts one more puzzle under the cell's category, and gives its wording. */
  count(cell: string): Worded {
    const worded = this.byCell.get(cell) ?? this.add(cell);
    worded.tally.count += 1;
    return worded;
  }

  list(): Category[] {
    return [...this.byOriginal.values()].filter(({ original }) => original || !this.isList);
  }

  private add(cell: string): Worded {
    const clean = this.isList ? accented : plain;
    const original = this.capitals(cell) || this.ifBlank;
    const wanted = clean(this.rewordings.get(plain(original)) ?? '') || original;
    const category =
      (this.isList ? cutAtWord(wanted, LONGEST.category) : shorten(wanted)) || this.ifBlank;
    const tally = this.byOriginal.get(original) ?? {
      original,
      category,
      count: 0,
      shortened: category !== wanted,
    };
    const worded = { category, tally, isReworded: cell.trim() !== '' && isChanged(cell, category) };
    this.byOriginal.set(original, tally);
    this.byCell.set(cell, worded);
    return worded;
  }
}

/** A plain category, made to fit the box. */
export function shorten(category: string): string {
  const showable = plain(category.replace(UNSHOWABLE, ''));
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
