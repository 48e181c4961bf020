import { InputError, quote } from '../../engine/errors.ts';
import { LIST_FORMAT, readList } from '../list.ts';
import { chosenName, namedColumns, nameOf } from './column-names.ts';
import { cellOf, isNested, JsonEntries, type Entry } from './json-entries.ts';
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
    return {
      source,
      title,
      rows: rowsIn(grid),
      names: ['text', 'category', 'clue'],
      exact: 'list',
    };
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

  const grid = entries.map(({ content }) => {
    const cells: (string | undefined)[] = [];
    if (typeof content === 'string') return cells;
    for (const [key, value] of content) cells[columnOf(key)] ||= cellOf(value);
    return cells;
  });
  let [puzzleColumn] = namedColumns(names).puzzle;
  entries.forEach(({ content, group }, index) => {
    const cells = grid[index] ?? [];
    if (typeof content === 'string') cells[(puzzleColumn ??= columnOf('puzzle'))] = content;
    if (group !== undefined) cells[columnOf('category')] ||= group;
  });
  return { names, rows: rowsIn(grid.map((cells) => Array.from(cells, (cell) => cell ?? ''))) };
}

/** Where the keys are themselves cells, the same as rows or objects, and any names for the rows. */
function unkeyed(root: unknown): [list: unknown, names?: string[]] {
  if (isGlossary(root)) {
    // Such as `{"Trees": "oak, elm, ash"}`.
    const lists = Object.entries(root).map(
      ([key, value]) => [key, cellOf(value).split(',')] as const,
    );
    const areLists =
      lists.length > 0 &&
      lists.every(([, words]) => words.length > 2 && meanWords(words) < 1.5 && words.every(isText));
    return areLists ? [Object.fromEntries(lists)] : [Object.entries(root), []];
  }
  const groups = isObject(root) ? Object.entries(root) : [];
  if (
    groups.length === 0 ||
    !groups.every((group): group is [string, object] => isObject(group[1]))
  )
    return [root];
  const [keys = [], next = []] = groups.slice(0, 2).map(([, value]) => Object.keys(value));
  // Such as `{"Trees": {"oak": "It has acorns"}}`.
  if (
    groups.every(([, value]) => isGlossary(value)) &&
    new Set([...keys, ...next]).size === keys.length + next.length
  ) {
    const rows = groups.flatMap(([group, value]) =>
      Object.entries(value).map((pair) => [group, ...pair]),
    );
    return groups.length > 1 ? [rows, ['category']] : [rows.map((row) => row.slice(1)), []];
  }
  // Such as `{"oak": {"meaning": "It has acorns"}}`.
  const { puzzle, clue } = namedColumns(keys);
  const areTerms =
    clue.length > 0 &&
    puzzle.length === 0 &&
    !keys.includes('name') &&
    !groups.some(([key]) => /\d/.test(key));
  return [areTerms ? groups.map(([term, value]) => ({ term, ...value })) : root];
}

/** Such as `{"oak": "It has acorns"}`. A long one may well explain "solution". */
function isGlossary(value: unknown): value is object {
  if (!isObject(value) || Object.values(value).some(isNested)) return false;
  const keys = Object.keys(value);
  return keys.length > MOST_KEYS_OF_A_PUZZLE || namedColumns(keys).puzzle.length === 0;
}

function isObject(value: unknown): value is object {
  return isNested(value) && !Array.isArray(value);
}

function isGrid(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.every((row) => Array.isArray(row) && !row.some(isNested));
}
