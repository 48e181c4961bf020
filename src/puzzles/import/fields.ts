/** Lists in which each cell begins with its column's name, as in `Q1:` or `Answer:`. */
import { namedColumns } from './column-names.ts';
import { namesBoth } from './header.ts';
import { share } from './looks.ts';
import { isFilled, NEARLY_ALL, type Row, type Table } from './table.ts';

const FIELD =
  /^\s*(?:\d+[.)] |- )?(?:\*\*)?(?:([A-Ea-eQ])\d*[.)] |([\p{L} ]{1,20}?) ?\d* ?(?:\*\*)?:(?:\*\*)?)\s*(?=\S)/u;
const BEFORE_A_FIELD = /(?: [-–—] |[,;|\t] ?)(?=[\p{L}*]{1,20}:)/u;
const SAMPLED = 60;
const MOST_FIELDS = 12;

/** A record ends where one of its names comes again. */
export function recordsByField(
  lines: readonly Row[],
): Required<Pick<Table, 'rows' | 'names'>> | undefined {
  if (lines.length > SAMPLED && !recordsByField(lines.slice(0, SAMPLED))) return undefined;
  const names: string[] = [];
  const rows: Required<Omit<Row, 'fault'>>[] = [];
  for (const { line, cells } of lines) {
    for (const cell of cells.flatMap((each) => each.split(BEFORE_A_FIELD)).filter(isFilled)) {
      // A line with no name, beside `Answer:`, is the question.
      const [mark = '', letter = 'Question', name = letter] = FIELD.exec(cell) ?? [];
      if (!names.includes(name) && names.push(name) > MOST_FIELDS) return undefined;
      const column = names.indexOf(name);
      let row = rows.at(-1);
      if (!row || row.cells[column]) rows.push((row = { line, lines: [], cells: [] }));
      while (row.cells.length <= column) row.lines[row.cells.push('') - 1] = line;
      [row.cells[column], row.lines[column]] = [
        cell.slice(mark.length).replace(/^"([^"]+)"$/, '$1'),
        line,
      ];
    }
  }
  const [puzzle = 0] = namedColumns(names).puzzle;
  const isWhole = ({ cells }: Row): boolean =>
    cells.filter(isFilled).length > 1 && Boolean(cells[0] && cells[puzzle]);
  const areRecords =
    rows.length > 1 && namesBoth({ cells: names }) && share(rows, isWhole) >= NEARLY_ALL;
  return areRecords ? { rows, names } : undefined;
}
