import { InputError, quote } from '../../engine/errors.ts';
import { LIST_FORMAT, readList } from '../list.ts';
import { chosenName, namedColumns, nameOf } from './column-names.ts';
import { cellOf, isNested, JsonEntries, type Entry } from './json-entries.ts';
import { checkRows } from './limits.ts';
import type { Choices } from './report.ts';
import { MOST_COLUMNS, rowsIn, type Table } from './table.ts';

const COMMENT_OR_FENCE = /^(?:\/\/|#|```).*/gm;
/** A line such as `[Animals]` is not JSON, and does not start this way. */
const JSON_START = /^(?:\{\s*["}]|\[\s*["{[\]]|[[{][ \t]*[\r\n])/;

/** The JSON in the text, if that is what it is, without any comment lines or code fence. */
export function jsonIn(text: string): string | undefined {
  const bare = text.trimStart();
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
  const [grid, names] = isGlossary(root) ? [Object.entries(root), []] : [root];
  if (isGrid(grid)) {
    checkRows(grid.length);
    return { source, names, rows: rowsIn(grid.map((row) => row.map(cellOf))) };
  }
  const found = new JsonEntries(root, chosenName(choices.puzzleColumn));
  const notes = [...found.unreadKeys].map(
    (key) => `What is under the key ${quote(key)} was not read.`,
  );
  return { source, ...tabulate(found.entries), notes };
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

/** Such as `{"oak": "It has acorns"}`. */
function isGlossary(value: unknown): value is object {
  if (!isNested(value) || Array.isArray(value) || Object.values(value).some(isNested)) return false;
  return namedColumns(Object.keys(value)).puzzle.length === 0;
}

function isGrid(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.every((row) => Array.isArray(row) && !row.some(isNested));
}
