/** A list's rows, parted into what stands above the puzzles and what holds them. */
import { isItem } from './numbering.ts';
import { groupsOf, isWide, textIn, type Grid, type Row } from './grid.ts';
import type { Reading } from './report.ts';
import {
  countTitles,
  headerLength,
  headingSign,
  isMarked,
  unmarked,
  withoutRules,
} from './titles.ts';

export interface Frame {
  titles: Row[];
  /** The header, and then any headings and ruled lines. */
  headers: Row[];
  names: string[];
  body: Row[];
  total?: Row;
  headings?: 'marked' | 'possible';
}

/** Marked headings count in any table, and others only if the shape is `headings`. */
export function frameOf(
  grid: Grid,
  all: Row[],
  { shape, header }: Pick<Reading, 'shape' | 'header'>,
): Frame {
  if (grid.names) return { titles: [], headers: [], names: grid.names, body: all };
  const { rows, rules = [], total } = grid.own ? { rows: all } : withoutRules(all);
  const titles = rows.slice(0, grid.own ? 0 : countTitles(rows));
  const rest = rows.slice(titles.length);
  const top = rest.splice(0, header ? headerLength(rest) : 0);
  const names = top.at(-1)?.cells ?? [];
  const frame: Frame = { titles, headers: [...top, ...rules], names, body: rest, total };
  if (grid.own) return frame;
  if (!rest.slice(0, 9).some(isWide) && shape !== 'rows')
    titles.push(...frame.headers.splice(0, top.length));

  // A closing remark is set apart, under a list whose items are marked.
  const [items = [], remark = []] = groupsOf(rest.slice(-4)).map((group) => group.map(textIn));
  if (items.length === 3 && items.every(isItem) && remark.some((text) => !isItem(text)))
    frame.headers.push(...rest.splice(-1));

  // The last title may be the first heading.
  const withTitle = [...titles.slice(-1), ...rest];
  const early = titles.length > 0 ? headingSign(withTitle) : undefined;
  const first = titles.slice(-1).some((row) => early?.(row));
  const sign = first ? early : headingSign(rest);
  if (sign) frame.headings = sign === isMarked ? 'marked' : 'possible';
  if (shape === 'records' && sign === isMarked) frame.body.unshift(...titles.splice(-1));
  if (!sign || !(shape === 'headings' || (shape === 'rows' && sign === isMarked))) return frame;

  if (first) titles.pop();
  let heading: string | undefined;
  frame.body = (first ? withTitle : rest).flatMap((row, index, each) => {
    if (isWide(row) || !sign(row, each[index - 1])) return { ...row, heading };
    heading = unmarked(textIn(row));
    frame.headers.push(row);
    return [];
  });
  return frame;
}
