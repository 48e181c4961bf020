/** Finds the puzzles in JSON, however they are wrapped or grouped. */
import { InputError, quote } from '../../engine/errors.ts';
import { at, range } from '../../engine/lists.ts';
import { isWordName, namedColumns, nameOf } from './column-names.ts';
import { checkRows } from './limits.ts';
import { meanWords } from './looks.ts';

type Field = [key: string, value: unknown];

/** A bare string, or an object's fields, with the category of the group that it stands in. */
export interface Entry {
  content: string | Field[];
  group: string | undefined;
}

const DEEPEST = 16;
/** These keys name a group in an array, if none names a category. */
const GROUP_NAMES = ['NAME', 'TITLE'];

export class JsonEntries {
  readonly entries: Entry[] = [];
  readonly warnings = new Set<string>();
  readonly unreadKeys = new Set<string>();

  constructor(
    root: unknown,
    private readonly puzzleName: string | undefined,
  ) {
    this.visit(root, undefined, 0, false);
  }

  private visit(value: unknown, group: string | undefined, depth: number, isItem: boolean): void {
    if (depth > DEEPEST) throw new InputError('The JSON is nested too deeply to be a list.');
    if (Array.isArray(value)) {
      const items: unknown[] = areRows(value)
        ? value.map((row) => Object.fromEntries(row.entries()))
        : value;
      for (const item of items) this.visit(item, group, depth + 1, true);
      return;
    }
    const content = isNested(value) ? Object.entries(value) : cellOf(value);
    const lists = typeof content === 'string' ? undefined : this.listsIn(content, isItem);
    if (!lists) checkRows(this.entries.push({ content, group }));
    for (const [category, list] of lists ?? [])
      this.visit(list, category ?? group, depth + 1, false);
  }

  /** An object's lists, each with the category that it gives them. Undefined if it is one puzzle. */
  private listsIn(fields: Field[], isItem: boolean): [string | undefined, unknown][] | undefined {
    const nested = fields.filter(([, value]) => isNested(value));
    if (nested.length === 0) return undefined;

    const names = fields.map(([key]) => nameOf(key));
    const named = namedColumns(fields.map(([key]) => key));
    const puzzles = fields[names.indexOf(this.puzzleName ?? '')] ?? fields[named.puzzle[0] ?? -1];
    const label = [
      ...named.category,
      ...named.hint,
      ...(isItem ? GROUP_NAMES.map((name) => names.indexOf(name)) : []),
    ]
      .map((index) => fields[index]?.[1])
      .find((value) => typeof value === 'string');
    const hasOtherText = fields.some(([, value]) => typeof value === 'string' && value !== label);
    if (puzzles ? !isNested(puzzles[1]) : isItem && hasOtherText) return undefined;
    for (const [key, value] of fields)
      if (typeof value === 'string' && value !== label) this.unreadKeys.add(key);

    // Beside a list that is plainly the puzzles, the others are tags and the like. But a list of
    // "Words" may be just one group among several.
    if (puzzles && (label !== undefined || !isWordName(puzzles[0]) || !holdsStrings(puzzles[1]))) {
      for (const [key] of nested) if (key !== puzzles[0]) this.unreadKeys.add(key);
      if (isItem && /^(?:puzzle|answer|solution|phrase)$/i.test(puzzles[0]))
        this.warnings.add(
          `Each item under ${quote(puzzles[0])} was taken as a puzzle, but may be part of one.`,
        );
      return [[label, puzzles[1]]];
    }
    // A lone key over objects, such as "data", only wraps them.
    const areSeveral = nested.filter(([, value]) => isGroup(value)).length > 1;
    return nested.map(([key, value]) => {
      const isCategory =
        key !== puzzles?.[0] && (holdsStrings(value) || (areSeveral && isGroup(value)));
      return [label ?? (isCategory ? key : undefined), value];
    });
  }
}

export function cellOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (isNested(value))
    return Object.values(value)
      .map((item) => (isNested(item) ? '…' : cellOf(item)))
      .join(', ');
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

export function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Such as `[["oak", "It has acorns"], …]`, where lists of words would be all alike. */
function areRows(items: unknown[]): items is unknown[][] {
  if (items.length < 2 || !isGrid(items)) return false;
  const [width = 0, ...others] = new Set(items.map(({ length }) => length));
  if (width < 2 || width > 3 || others.length > 0) return false;
  const lengths = range(width).map((index) => meanWords(items.map((row) => cellOf(row[index]))));
  return Math.max(...lengths) >= 1.5 * Math.min(...lengths);
}

export function isGrid(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.every((row) => Array.isArray(row) && !row.some(isNested));
}

function holdsStrings(value: unknown): boolean {
  return Array.isArray(value) && value.some((item) => typeof item === 'string');
}

/** An array, or an object such as `{"words": […]}`. */
function isGroup(value: unknown): boolean {
  if (Array.isArray(value)) return true;
  if (!isNested(value)) return false;
  const [index] = namedColumns(Object.keys(value)).puzzle;
  return index !== undefined && Array.isArray(at(Object.values(value), index));
}
