/** Lists in which each cell begins with its column's name, as in `Q1:` or `Answer:`. */
import { namedColumns } from './column-names.ts';
import { namesBoth } from './header.ts';
import { share } from './looks.ts';
import { isFilled, isWide, NEARLY_ALL, type Row } from './table.ts';

type Records = { rows: Row[]; names: string[] };

const FIELD =
  /^\s*(?:\d+[.)] |- )?(?:\*\*)?(?:([A-Ea-eQ])\d*[.)] |([\p{L} ]{1,20}?) ?\d* ?(?:\*\*)?:(?:\*\*)?)\s*(?=\S)/u;
const BEFORE_A_FIELD = /(?: [-–—] |[,;|\t] ?|(?<=[?.]) )(?=[\p{L}*]{1,20}:)/u;
const SAMPLED = 60;
const MOST_FIELDS = 12;

/** Undefined unless the list begins with whole records. */
export function recordsByField(lines: readonly Row[]): Records | undefined {
  const { rows, names } = recordsIn(lines.slice(0, SAMPLED));
  const [puzzle = 0] = namedColumns(names).puzzle;
  const isWhole = (row: Row): boolean => isWide(row) && Boolean(row.cells[0] && row.cells[puzzle]);
  const areWhole = rows.length > 1 && share(rows, isWhole) >= NEARLY_ALL;
  return areWhole && namesBoth({ cells: names }) ? recordsIn(lines) : undefined;
}

/** A record ends where one of its names comes again. */
function recordsIn(lines: readonly Row[]): Records {
  const names: string[] = [];
  const rows: Required<Omit<Row, 'fault'>>[] = [];
  for (const { line, cells } of lines) {
    for (const cell of cells.flatMap((each) => each.split(BEFORE_A_FIELD)).filter(isFilled)) {
      // A line with no name, beside `Answer:`, is the question.
      const [mark = '', letter = 'Question', name = letter] = FIELD.exec(cell) ?? [];
      if (!names.includes(name) && names.length < MOST_FIELDS) names.push(name);
      const column = names.includes(name) ? names.indexOf(name) : MOST_FIELDS;
      let row = rows.at(-1);
      if (!row || row.cells[column]) rows.push((row = { line, lines: [], cells: [] }));
      while (row.cells.length <= column) row.lines[row.cells.push('') - 1] = line;
      [row.cells[column], row.lines[column]] = [
        cell.slice(mark.length).replace(/^"([^"]+)"$/, '$1'),
        line,
      ];
    }
  }
  return { rows, names };
}
