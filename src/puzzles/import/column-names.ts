import { plain } from './cleaning.ts';

/** The earlier in each list wins. */
const PUZZLE_NAMES = ['PUZZLE', 'ANSWER', 'SOLUTION', 'WORD'];
const CATEGORY_NAMES = ['CATEGORY', 'THEME', 'TOPIC', 'HINT', 'CLUE'];
/** Also the commonest category, so alone it is more likely a cell than a name. */
const PHRASE = 'PHRASE';

/** The form in which names are compared: in capitals, singular and without a colon. */
export function nameOf(cell: string): string {
  return plain(cell).replace(/ ?:$/, '').replace(/IES$/, 'Y').replace(/S$/, '');
}

/** The indexes of the cells that name each kind of column, best first. */
export function namedColumns(cells: readonly string[]): { puzzle: number[]; category: number[] } {
  const names = cells.map(nameOf);
  const find = (wanted: string[]): number[] =>
    wanted.map((name) => names.indexOf(name)).filter((index) => index >= 0);
  const category = find(CATEGORY_NAMES);
  return { puzzle: find(category.length > 0 ? [...PUZZLE_NAMES, PHRASE] : PUZZLE_NAMES), category };
}

/** The name that a choice gives, unless it is a number. */
export function chosenName(choice: number | string | undefined): string | undefined {
  return typeof choice === 'string' && !/^\d+$/.test(choice) ? nameOf(choice) : undefined;
}
