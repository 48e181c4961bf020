/** The lines that a program or Markdown puts round a list, and what they say of it. */
import { most } from './cells.ts';
import { nameOf } from './column-names.ts';
import { isFilled, SAMPLE_ROWS, type Grid, type Row } from './grid.ts';
import { splitRows } from './split.ts';

/** The backticks round a list from a chat, Excel's hint, or one of Anki's settings. */
const FENCE =
  /^(?:```|sep=.$|#(?:separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?):)/;
const ANKI_COLUMN = /^#(guid|notetype|deck) column: ?(\d+)\s*$/;
const FRONT_MATTER = /^---\n\w+:.*\n(?:(?:[\w-]+:|[ -] ).*\n)*---(?=\n+#)/;
const TABLE_RULE = /^\|? ?:?-+:? ?(?:\| ?:?-+:? ?)+\|?\s*$/;
const PROSE = /^(?![#*-] |##)[^|]*(?:[.!]|\]\([^|()]*\))$|^>[^|]*$/;

type Asides = Pick<Grid, 'names' | 'separator' | 'isMixed'> & { fences: Row[] };

/** Blanks them in `lines`. */
export function takeAsides(lines: string[]): Asides {
  const fences: Row[] = [];
  const take = (index: number): void => {
    fences.push({ line: index + 1, cells: lines.splice(index, 1, '') });
  };
  const [matter] = FRONT_MATTER.exec(lines.slice(0, SAMPLE_ROWS).join('\n')) ?? [];
  matter?.split('\n').forEach((_, index) => take(index));
  const hasBar = (line = ''): boolean => line.includes('|');
  const headers: number[] = [];
  lines.forEach((line, index) => {
    if (FENCE.test(line)) take(index);
    else if (TABLE_RULE.test(line) && hasBar(lines[index - 1]) && !hasBar(lines[index - 2]))
      headers.push(index - 1);
  });
  if (headers.length === 0) return { fences, ...ankiColumns(fences, lines) };

  // The first table's header stands for those of the others.
  const kinds = new Set(headers.map((index) => lines[index]?.split('|').map(nameOf).join()));
  headers.slice(1).forEach(take);
  lines.forEach((line, index) => {
    if (PROSE.test(line.slice(0, 1000).trimEnd())) take(index);
  });
  const separator = most(lines.filter(isFilled), hasBar) ? '|' : undefined;
  return { fences, separator, isMixed: kinds.size > 1 };
}

function ankiColumns(fences: Row[], lines: string[]): Partial<Asides> {
  const settings = fences.map(({ cells }) => cells.join());
  const columns = settings.map((each) => ANKI_COLUMN.exec(each)).filter((each) => each !== null);
  if (columns.length === 0 || !settings.includes('#separator:tab')) return {};
  const names = splitRows(lines.slice(0, SAMPLE_ROWS), '\t')[0]?.cells.map((_, index) => {
    const [, name = ''] = columns.find(([, , number]) => Number(number) === index + 1) ?? [];
    return name === 'deck' ? 'topic' : name;
  });
  return { separator: '\t', names };
}
