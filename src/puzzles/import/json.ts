import { InputError, quote } from '../../engine/errors.ts';
import { LIST_FORMAT, readList } from '../list.ts';
import { chosenName, namedColumns, nameOf } from './column-names.ts';
import { cellOf, isGrid, isNested, JsonEntries, type Entry } from './json-entries.ts';
import { checkRows } from './limits.ts';
import { isText, meanWords } from './looks.ts';
import type { Choices } from './report.ts';
import { MOST_COLUMNS, rowsIn, type Table } from './table.ts';

const MOST_KEYS_OF_A_PUZZLE = 7;
const COMMENT_OR_FENCE = /^(?:\/\/|#|```).*/gm;
const DECLARATION = /^(?:\w+ ){1,4}= ?(\[\s*"[^#/]*"\s*\]);?\s*$/;
/** A line such as `[Animals]` is not JSON, and does not start this way. */
const JSON_START = /^(?:\{\s*["}]|\[\s*["{[\]]|[[{][ \t]*[\r\n])/;

/** The JSON in the text, if that is what it is, without any comment lines or code fence. */
export function jsonIn(text: string): string | undefined {
  const bare = text.trimStart().replace(DECLARATION, '$1');
  const json = /^[[{/#`]/.test(bare) ? bare.replace(COMMENT_OR_FENCE, '').trim() : '';
  return JSON_START.test(json) ? json : undefined;
}

export function jsonTable(text: string, choices: Choices): Table {
  const root = parse(text);
  const source = { form: 'json' } as const;
  if (isNested(root) && 'format' in root && root.format === LIST_FORMAT) {
    const { title, puzzles } = readList(new TextEncoder().encode(text));
    const grid = puzzles.map(({ text, category = '', clue = '' }) => [text, category, clue]);
    const names = ['text', 'category', 'clue'];
    return { source, title, names, rows: rowsIn(grid), exact: 'list' };
  }
  const [grid, names] = unkeyed(root);
  if (isGrid(grid)) {
    checkRows(grid.length);
    return { source, names, rows: rowsIn(grid.map((row) => row.map(cellOf))) };
  }
  const found = new JsonEntries(grid, chosenName(choices.puzzleColumn));
  const notes = [...found.unreadKeys].map(
    (key) => `What is under the key ${quote(key)} was not read.`,
  );
  return { source, ...tabulate(found.entries), notes, warnings: [...found.warnings] };
}

function parse(text: string): unknown {
  const isOneObjectALine = /^\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
  try {
    return JSON.parse(isOneObjectALine ? `[${text.replace(/\}[ \t]*[\r\n]\s*\{/g, '},{')}]` : text);
  } catch {
    throw new InputError('The JSON is cut short, or has a comma, quote or bracket out of place.');
  }
}

/** Each key becomes a column. Bare strings and groups' categories go in the columns named for them. */
function tabulate(entries: readonly Entry[]): Pick<Table, 'names' | 'rows'> {
  const names: string[] = [];
  const byKey = new Map<string, number>();
  const columnOf = (key: string): number => {
    let column = byKey.get(key);
    if (column === undefined) {
      column = names.map(nameOf).indexOf(nameOf(key));
      if (column < 0) column = names.push(key) - 1;
      byKey.set(key, column);
      if (names.length > MOST_COLUMNS) {
        throw new InputError('The JSON has too many different keys to be a list of puzzles.');
      }
    }
    return column;
  };

  const put = (cells: string[], column: number, text: string): void => {
    while (cells.length <= column) cells.push('');
    cells[column] ||= text;
  };
  const grid = entries.map(({ content }) => {
    const cells: string[] = [];
    if (typeof content === 'string') return cells;
    for (const [key, value] of content) put(cells, columnOf(key), cellOf(value));
    return cells;
  });
  let [puzzleColumn] = namedColumns(names).puzzle;
  entries.forEach(({ content, group }, index) => {
    const cells = grid[index] ?? [];
    if (typeof content === 'string') put(cells, (puzzleColumn ??= columnOf('puzzle')), content);
    if (group !== undefined) put(cells, columnOf('category'), group);
  });
  return { names, rows: rowsIn(grid) };
}

/** Where the keys are themselves cells, the same as rows or objects, and any names for the rows. */
function unkeyed(root: unknown): [list: unknown, names?: string[]] {
  const fields = isObject(root) ? Object.entries(root) : [];
  if (isGlossary(root)) {
    const lists = fields.map(([key, value]) => [key, cellOf(value).split(',')] as const);
    const areLists = lists.length > 0 && lists.every(([, cells]) => areWords(cells));
    return areLists ? [Object.fromEntries(lists)] : [fields, []];
  }
  const groups = fields.flatMap(([key, value]) => (isObject(value) ? { key, value } : []));
  if (groups.length === 0 || groups.length < fields.length) return [root];
  const [keys = [], next = []] = groups.slice(0, 2).map(({ value }) => Object.keys(value));
  // Such as `{"Trees": {"oak": "It has acorns"}}`.
  const differ = new Set([...keys, ...next]).size === keys.length + next.length;
  if (differ && groups.every(({ value }) => isGlossary(value))) {
    const rows = groups.flatMap(({ key, value }) =>
      Object.entries(value).map((pair) => [key, ...pair]),
    );
    return groups.length > 1 ? [rows, ['category']] : [rows.map((row) => row.slice(1)), []];
  }
  // Such as `{"oak": {"meaning": "It has acorns"}}`.
  const { puzzle, clue } = namedColumns(keys);
  if (clue.length === 0 || puzzle.length > 0 || keys.includes('name')) return [root];
  const areIds = groups.some(({ key }) => /\d/.test(key));
  return [areIds ? root : groups.map(({ key, value }) => ({ term: key, ...value }))];
}

/** Such as `oak, elm, ash`. */
function areWords(cells: readonly string[]): boolean {
  return cells.length > 2 && meanWords(cells) < 1.5 && cells.every(isText);
}

/** Such as `{"oak": "It has acorns"}`. A long one may well explain "solution". */
function isGlossary(value: unknown): boolean {
  if (!isObject(value) || Object.values(value).some(isNested)) return false;
  const keys = Object.keys(value);
  return keys.length > MOST_KEYS_OF_A_PUZZLE || namedColumns(keys).puzzle.length === 0;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return isNested(value) && !Array.isArray(value);
}
