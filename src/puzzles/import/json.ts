/** JSON, however its puzzles are wrapped or grouped, as a table whose columns are its keys. */
import JSON5 from 'json5';
import { InputError, quote } from '../../engine/errors.ts';
import { LIST_FORMAT, readList } from '../list.ts';
import { answerColumns, kindOf, namedAs, nameOf, speltOut } from './column-names.ts';
import { isFilled, MOST_COLUMNS, type Grid } from './grid.ts';
import { checkRows } from './limits.ts';
import { readingOf } from './report.ts';

type Field = [key: string, value: unknown];
type Found = { records: Field[][]; unread: Set<string> };
/** `name` is what a bare string there is called. */
type Place = { above: Field[]; name: string; isItem: boolean; depth: number };

const CHOICES = /^(?:options?|choices?|answers|alternatives|opciones)$/i;
const BARE = 'Puzzle ';
const DEEPEST = 16;
/** The lenient parser is too slow for more. */
const LONGEST_LENIENT = 1024 * 1024;
const BEFORE =
  /^(?:\s*(?:\/\/|#|```).*)*\s*(?:(?:export default|(?:[\w.]+ ){0,3}[\w.]+(?:: [\w[\]<>]+)? ?=)\s*)?/;
/** A line such as `[Animals]` is not JSON, and does not start this way. */
const START = /^(?:\{\s*(?:["'}]|\w+:)|\[\s*\(?["'{[\]]|[[{][ \t]*[\r\n])/;
const STRING_OR_PYTHON = /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|[()#]|\b(?:True|False|None)\b/g;
const FROM_PYTHON: Partial<Record<string, string>> = {
  '(': '[',
  ')': ']',
  '#': '//',
  True: 'true',
  False: 'false',
  None: 'null',
};
/** A program's name for a thing, as in `wordRepo`, is no category. */
const IDENTIFIER = /^[a-z]+[A-Z_]\w+$/;
const WRAPPER =
  /\b(?:DATA|ITEM|LIST|RESULT|ENTRY|CARD|ROW|RECORD|ALL|WORD(?:LIST| BANK)?|PUZZLE|PHRASE|QUESTION)$/;

/** The JSON in the text, if that is what it is, without any comment, code fence or `words =` round it. */
export function jsonIn(text: string): string | undefined {
  const start = BEFORE.exec(text.slice(0, 4096))?.[0].length ?? 0;
  if (!START.test(text.slice(start, start + 4096))) return undefined;
  return text
    .slice(start)
    .trimEnd()
    .replace(/(?<=[\]}]);?(?:\s*```|\s*export default \w+;?)?$/, '');
}

export function jsonGrid(text: string): Grid {
  const parsed = parse(text);
  // One puzzle alone is no glossary.
  const isOne =
    isObject(parsed) &&
    Object.keys(parsed).slice(0, 9).filter(kindOf).length > 1 &&
    !Object.values(parsed).some(isNested);
  const root = isOne && Object.keys(parsed).length < 9 ? [parsed] : parsed;
  if (isObject(root) && root.format === LIST_FORMAT) {
    const { title, puzzles } = readList(new TextEncoder().encode(text));
    const cells = puzzles.map(({ text, category = '', clue = '' }) => [text, category, clue]);
    const own = readingOf('rows', '', false, 1, 2, 3);
    return { ...gridOf(cells), title, names: ['text', 'category', 'clue'], own };
  }
  if (isGrid(root)) return gridOf(root.map((row) => row.map(cellOf)));

  const [records, unread] = [[] as Field[][], new Set<string>()];
  collect(root, { records, unread }, { above: [], name: BARE, isItem: false, depth: 0 });
  const [names, columns] = [[] as string[], new Map<string, number>()];
  const columnOf = (key: string): number => {
    // A bare string joins the answers of the records beside it.
    const [[answers = -1] = []] = key === BARE ? answerColumns(names) : [];
    const found = Math.max(answers, names.map(nameOf).indexOf(nameOf(key)));
    columns.set(key, found < 0 ? names.push(key) - 1 : found);
    if (columns.size > MOST_COLUMNS)
      throw new InputError('The JSON has too many different keys to be a list of puzzles.');
    return found < 0 ? names.length - 1 : found;
  };
  const rows = records.map((fields) => {
    const cells: string[] = [];
    for (const [key, value] of fields) cells[columns.get(key) ?? columnOf(key)] ||= cellOf(value);
    for (let column = 0; column < cells.length; column++) cells[column] ??= '';
    return cells;
  });
  const notes = [...unread]
    .slice(0, 20)
    .map((key) => `What is under the key ${quote(key)} was not read.`);
  return { ...gridOf(rows), names, notes };
}

/** Finds the records in a value. The keys that it stands under become fields of each. */
function collect(value: unknown, found: Found, place: Place): void {
  const { above, name, isItem } = place;
  const depth = place.depth + 1;
  if (depth > DEEPEST) throw new InputError('The JSON is nested too deeply to be a list.');
  const add = (fields: Field[]): void => checkRows(found.records.push([...fields, ...above]));
  if (isGrid(value))
    for (const row of value) add(row.map((cell, index) => [`item ${index + 1}`, cell]));
  else if (Array.isArray(value)) collectItems(value, found, { ...place, isItem: true, depth });
  else if (!isObject(value)) add([[name, value]]);
  else if (depth > 1 && isRecord(value, isItem)) add(fieldsOf(value));
  else {
    const fields = Object.entries(value);
    const nested = fields.filter(([, each]) => isNested(each) && !areNumbers(each));
    const isAnswers = ([key]: Field): boolean => /correct|puzzle|term/.test(kindOf(key) ?? '');
    const label =
      nested.length > 0 &&
      fields.find(
        ([key, each]) =>
          typeof each === 'string' &&
          (kindOf(key) === 'category' ||
            ((isItem || above.length > 0) && /^(?:name|title|label)$/i.test(key))),
      );
    // Beside the puzzles, a list with a name such as "tags" or "hints" is no category.
    const isAside = (field: Field): boolean =>
      !isAnswers(field) && (label ? true : ![undefined, 'phrase'].includes(kindOf(field[0])));
    const parts =
      nested.length === 0
        ? fields
        : nested.some(isAnswers)
          ? nested.filter((field) => !isAside(field))
          : nested;
    if (parts !== fields)
      for (const field of fields)
        if (
          field !== label &&
          (typeof field[1] === 'string' ||
            (isNested(field[1]) && parts !== nested && !parts.includes(field)))
        )
          found.unread.add(field[0]);
    const outer = above.map(([, text]): Field => ['heading', text]);
    for (const [key, each] of parts) {
      const isWrapper =
        parts.length === 1 &&
        (isAnswers([key, each]) ||
          WRAPPER.test(nameOf(key)) ||
          IDENTIFIER.test(key) ||
          isObject(each));
      const own: Field = label
        ? ['category', label[1]]
        : [Array.isArray(each) ? 'heading' : 'key', key];
      const inner = {
        above: isWrapper && !label ? (Array.isArray(each) ? outer : above) : [own, ...outer],
        name: isWrapper || label ? BARE : 'value',
      };
      collect(each, found, { ...inner, isItem: false, depth });
    }
  }
}

/** Where the first item is a record, so is each that has the same keys, and finding that costs far less. */
function collectItems(items: unknown[], found: Found, place: Place): void {
  const [first] = items;
  const keys = isObject(first) && isRecord(first, true) && Object.keys(first).join();
  for (const item of items) {
    if (!isObject(item) || Object.keys(item).join() !== keys) collect(item, found, place);
    else checkRows(found.records.push(fieldsOf(item).concat(place.above)));
  }
}

function fieldsOf(record: Record<string, unknown>): Field[] {
  const fields = Object.entries(record);
  return fields.some(([, value]) => isNested(value)) ? fields.flatMap(flattened) : fields;
}

/** Whether an object is one puzzle, and not a set of them. */
function isRecord(value: Record<string, unknown>, isItem: boolean): boolean {
  const fields = Object.entries(value);
  const keys = speltOut(fields.slice(0, 40).map(([key]) => key));
  const flat = keys.filter((_, index) => !isNested(fields[index]?.[1]));
  // A glossary may well explain "solution".
  if (!isItem && (fields.length > 12 || (flat.length > 3 && flat.filter(kindOf).length < 2)))
    return false;
  if (answerColumns(flat).length > 0 || flat.some((key) => /^question/i.test(key))) return true;
  if (answerColumns(keys).length > 0) return false;
  if (flat.length === fields.length)
    return (isItem && flat.length > 1) || namedAs(flat, 'clue', 'phrase', 'category').length > 0;
  const hasRecords = fields.some(([, each]) => Array.isArray(each) && each.some(isObject));
  const texts = fields.filter(([, each]) => typeof each === 'string');
  return (
    isItem &&
    !hasRecords &&
    (texts.length > 1 || namedAs(keys, 'clue', 'phrase', 'language').length > 0)
  );
}

/** A quiz's choices get a column each. */
function flattened([key, value]: Field): Field[] {
  if (!isNested(value) || (Array.isArray(value) && !CHOICES.test(key))) return [[key, value]];
  const items: Field[] = Object.entries(value).slice(0, 8);
  const right = items.find(([, item]) => isObject(item) && Object.values(item).includes(true));
  if (right && CHOICES.test(key)) return [['correct answer', right[1]]];
  if (Array.isArray(value)) return items.map(([, item], index) => [`${key} ${index + 1}`, item]);
  return items.map(([name, item]) => [kindOf(name) ? name : `${key} ${name}`, item]);
}

function parse(text: string): unknown {
  const isOneObjectALine = /^\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
  const json = isOneObjectALine ? `[${text.replace(/\}[ \t]*[\r\n]\s*\{/g, '},{')}]` : text;
  try {
    if (json.length > LONGEST_LENIENT) return JSON.parse(json);
    return JSON5.parse(json.replace(STRING_OR_PYTHON, (each) => FROM_PYTHON[each] ?? each));
  } catch {
    throw new InputError('The JSON is cut short, or has a comma, quote or bracket out of place.');
  }
}

function gridOf(grid: readonly string[][]): Grid {
  checkRows(grid.length);
  const all = grid.map((cells, index) => ({ line: index + 1, cells }));
  const rows = all.filter(({ cells }) => cells.some(isFilled));
  return { form: 'json', rows: (_, most) => rows.slice(0, most) };
}

function cellOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (!isNested(value))
    return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
  const items = Object.values(value).filter(
    (item) => Array.isArray(value) || typeof item === 'string',
  );
  return items.map((item) => (Array.isArray(item) ? '…' : cellOf(item))).join(', ');
}

function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return isNested(value) && !Array.isArray(value);
}

function areNumbers(value: object): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'number');
}

function isGrid(value: unknown): value is unknown[][] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((row) => Array.isArray(row) && !row.some(isNested))
  );
}
