/** The readings worth offering when none is certain, likeliest first. */
import { at } from '../../engine/lists.ts';
import { areWordier, isCapitalised, kindsIn, most, nearlyAll, wordsIn } from './cells.ts';
import { kindOf } from './column-names.ts';
import { puzzleColumns, rowsReading } from './columns.ts';
import { frameOf } from './frame.ts';
import { filledCells, isWide, textIn, topOf, type Grid } from './grid.ts';
import { mayBeRecords, recordsOf } from './records.ts';
import { readingOf, ROLES, type Reading, type Settings, type Shape } from './report.ts';
import { LABEL } from './shapes.ts';
import { USUAL_SEPARATORS } from './separators.ts';
import { bestFirst, tableOf, type Column, type Table } from './table.ts';

type Kind = 'Lists' | 'Alike' | 'LabelledLists' | 'Headed' | 'Records' | 'Sentences';
type Signs = Record<`are${Kind}` | 'hasLabels' | 'hasTitle' | 'mayBeLines', boolean>;

export function candidateReadings(grid: Grid, tables: Table[], given: Settings): Reading[] {
  const [table, whole] = [at(tables, 0), at(tables, tables.length - 1)];
  const signs = signsIn(table, whole);
  const [header = false, ...otherHeader] = table.headers;
  const plain = (shape: Shape, { separator }: Table, ...headers: boolean[]): Reading[] =>
    headers.map((each) => readingOf(shape, separator, given.header ?? each));
  const labelled = (each: Table): Reading[] =>
    plain('labelled', each, signs.hasLabels ? !LABEL.test(textIn(each.rows[0])) : signs.hasTitle);
  const headed = (reading: Reading): Reading => ({ ...reading, shape: 'headings' });

  // The columns that the user gives for records are not this table's.
  const chosen = given.shape === 'records' ? {} : given;
  const rows = byColumn(table, header, chosen);
  const again = otherHeader.flatMap((other) => byColumn(table, other, chosen));
  const rivals = tables
    .slice(1, -1)
    .flatMap((other) => byColumn(other, other.headers[0] === true, {}).slice(0, 1));
  const sections = byColumn(table, given.header ?? (header && !signs.hasTitle), chosen).map(headed);
  const records =
    signs.areRecords || given.shape === 'records' ? asRecords(grid, whole, given) : [];
  const lines = plain('lines', whole, ...whole.headers);
  const cells = tables.find(({ separator }) => USUAL_SEPARATORS.includes(separator)) ?? table;
  const grids = [...plain('words', cells, signs.hasTitle), ...plain('columns', cells, true)];
  if (header && !signs.hasTitle) grids.reverse();
  const hasColumns = table.isSplit || grid.names !== undefined;
  const isGrid = table.isSplit && grid.names === undefined;
  const isBriefGrid =
    isGrid &&
    signs.areAlike &&
    (table.columns.length > 2 || (header && !table.namesIf(true).some(kindOf)));

  // Each with the sign that it needs, unless the user has named its shape.
  const offers: [Reading[], boolean][] = [
    [records.slice(0, whole.headings === 'possible' ? 2 : 4), true],
    [table.isSplit ? plain('headings', table, false) : [], signs.areHeaded && signs.areLists],
    [
      table.isSplit && (given.puzzleColumn ?? grid.separator ?? !given.separator)
        ? sections.slice(0, 2)
        : [],
      signs.areHeaded,
    ],
    [whole.isSplit ? [] : plain('headings', whole, false, ...whole.headers), signs.areHeaded],
    [labelled(signs.areLabelledLists ? table : whole), signs.areLabelledLists],
    [
      labelled(whole),
      signs.hasLabels && rows.slice(0, 2).some(({ categoryColumn }) => categoryColumn === 1),
    ],
    [lines, signs.mayBeLines && signs.areSentences],
    [grids, isBriefGrid],
    [
      [...rows.slice(0, 3), ...(given.puzzleColumn ? [] : rivals), ...again.slice(0, 1)],
      hasColumns,
    ],
    [labelled(whole), signs.hasLabels],
    [lines.slice(0, 1), signs.mayBeLines],
    [grids, isGrid && (signs.areAlike || table.separator === ' ')],
    [[...rows, ...again], hasColumns],
    [records, true],
    [[...lines, ...(given.shape ? [] : plain('lines', whole, true))], signs.mayBeLines],
    [ROLES.some((role) => role in given) ? [] : rows.slice(0, 2).map(swapped), hasColumns],
    [grids, isGrid && (signs.areLists || cells !== table)],
  ];
  const all = offers.flatMap(([readings, sign]) =>
    readings.filter(({ shape }) => (given.shape ? shape === given.shape : sign)),
  );
  const withColumns = all.filter(({ puzzleColumn }) => puzzleColumn > 0);
  return given.puzzleColumn && withColumns.length > 0 ? withColumns : all;
}

/** `whole` is the same list with its lines unsplit. */
function signsIn(table: Table, whole: Table): Signs {
  const { rows, separator, isPunctuation } = table;
  const wide = rows.filter(isWide).map(filledCells);
  const text = table.columns.filter(({ isText }) => isText);
  const isTable = nearlyAll(rows, isWide);
  const areLists =
    most(wide, ({ length }) => length > 2) && most(wide.flat(), (cell) => wordsIn(cell) === 1);
  const isLikeOthers = ({ cells, filled }: Column): boolean =>
    kindsIn(filled) * 10 > filled.length * 9 &&
    !text.some((other) => areWordier(cells, other.cells));
  const areAlike = text.length > 1 && text.every(isLikeOthers);
  const startsHigher = most(
    wide,
    ([first = '', second = '']) => isCapitalised(first) && !isCapitalised(second),
  );
  const hasLabels = !whole.isSplit && most(whole.rows, (row) => LABEL.test(textIn(row)));
  const mayHaveLabelCells = areLists && areAlike && startsHigher && !table.headers[0];
  return {
    areLists,
    areAlike,
    hasLabels,
    areLabelledLists: hasLabels ? separator === ',' : mayHaveLabelCells,
    hasTitle: table.isSplit && !rows.slice(0, 1).some(isWide),
    areHeaded: Boolean(table.headings ?? (!isTable && whole.headings)),
    areRecords: !isTable && mayBeRecords(whole.rows),
    mayBeLines: !whole.isSplit && (isPunctuation || wide.length < rows.length),
    areSentences:
      separator === ',' ? (isTable ? startsHigher && !areLists : isPunctuation) : !isTable,
  };
}

function byColumn(table: Table, header: boolean, given: Settings): Reading[] {
  const numbers = puzzleColumns(table);
  return (numbers.length > 0 ? numbers : [1]).map((each) =>
    rowsReading(table, each, header, given),
  );
}

/** Without the first line if that leaves the last record whole. */
function asRecords(grid: Grid, { separator, headers }: Table, given: Settings): Reading[] {
  const top = topOf(grid, separator);
  const trials = (given.header === undefined ? [false, true] : headers).map((header) => {
    const rows = recordsOf(frameOf(grid, top, { shape: 'records', header }).body, given);
    return { header, rows, isWhole: rows.at(-1)?.cells.length === rows[0]?.cells.length };
  });
  const likely = trials.filter(
    ({ header, isWhole }) => !header || isWhole || headers.includes(true),
  );
  return bestFirst(likely, [({ isWhole }) => isWhole]).flatMap(({ header, rows }) =>
    byColumn(tableOf({ ...grid, names: [] }, rows, separator), header, given).map(
      (each): Reading => ({ ...each, shape: 'records' }),
    ),
  );
}

function swapped(reading: Reading): Reading {
  return { ...reading, categoryColumn: reading.clueColumn, clueColumn: reading.categoryColumn };
}
