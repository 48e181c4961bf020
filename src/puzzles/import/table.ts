/** What can be seen in the top of a list, when it is split at one separator. */
import { InputError, quote } from '../../engine/errors.ts';
import { range } from '../../engine/lists.ts';
import {
  isCapitalised,
  isQuestion,
  isText,
  keyOf,
  kindsIn,
  most,
  nearlyAll,
  wordsIn,
} from './cells.ts';
import { answerColumns, kindOf, speltOut } from './column-names.ts';
import { fitted, widthOf } from './commas.ts';
import { frameOf, type Frame } from './frame.ts';
import { filledCells, isFilled, isWide, textIn, topOf, type Grid, type Row } from './grid.ts';
import { withoutMarkup } from './markup.ts';
import { quizIn, type Quiz } from './quiz.ts';
import type { Settings } from './report.ts';
import { isPunctuation, separatorsIn, USUAL_SEPARATORS } from './separators.ts';
import { headerLength, isMarked, mayBeTitle } from './titles.ts';

export interface Column {
  number: number;
  /** One for each row below any header, blank or not. */
  cells: string[];
  filled: string[];
  isText: boolean;
  isQuestions: boolean;
  /** Whether its values are so few that, on average, each comes once for each value that there is. */
  repeats: boolean;
  quiz?: Quiz;
}

export interface Table extends Pick<Frame, 'headings'> {
  separator: string;
  isPunctuation: boolean;
  /** Below the titles. */
  rows: Row[];
  /** Whether any has two cells. */
  isSplit: boolean;
  /** What `header` may be, likelier first. */
  headers: boolean[];
  /** The columns' names, under each. */
  namesIf: (header: boolean) => string[];
  columns: Column[];
  /** The columns that a header, beyond doubt, calls the answers. */
  answers: Column[];
}

const MOST_SEPARATORS = 3;

/** One for each separator that may split the list, likeliest first, and last the list as it stands. */
export function tablesOf(grid: Grid, { separator, header, shape }: Settings): Table[] {
  if (separator !== undefined && /["\r\n\ufeff]/.test(separator))
    throw new InputError(
      `A separator has no quote or line end in it, so ${quote(separator)} is none.`,
    );
  const rowsAt = (mark: string): Row[] => topOf(grid, mark);
  const tableAt = (mark: string): Table => tableOf(grid, rowsAt(mark), mark, header);
  const lines = rowsAt('');
  const hasCells = grid.form === 'json' || (grid.sheet !== undefined && lines.some(isWide));
  if (hasCells || separator !== undefined || grid.names)
    return [tableAt(hasCells ? '' : (separator ?? ''))];
  // A first line that names the answers makes it needless to try other separators.
  const named = USUAL_SEPARATORS.filter(
    (mark) => textIn(lines[0]).split(mark).filter(kindOf).length > 1,
  )
    .map(tableAt)
    .find(({ answers, headings }) => answers.length === 1 && !headings);
  if (named && (shape ?? 'rows') === 'rows') return [named];
  // As in `oak,,`.
  const padding = USUAL_SEPARATORS.find(
    (mark) => most(lines, (row) => textIn(row).includes(mark)) && !rowsAt(mark).some(isWide),
  );
  const whole = tableAt(padding ?? '');
  const below = whole.rows.slice(
    whole.headers[0] && whole.rows.length < 5 ? headerLength(whole.rows) : 0,
  );
  const tables = [...new Set([whole.rows, below].flatMap((rows) => separatorsIn(rows, rowsAt)))]
    .map(tableAt)
    .filter(({ isSplit }) => isSplit);
  const ranked = bestFirst(tables, [
    ({ answers }) => answers.length > 0,
    ({ rows }) => nearlyAll(rows, isWide),
    (table) => !table.isPunctuation,
    ({ rows, separator }) =>
      USUAL_SEPARATORS.includes(separator) &&
      rows.every(({ cells }) => cells.length === rows[0]?.cells.length),
  ]);
  return [...ranked.slice(0, MOST_SEPARATORS), whole];
}

/** Each test decides only between items that the earlier tests leave level. */
export function bestFirst<T>(items: readonly T[], tests: ((item: T) => boolean)[]): T[] {
  return tests.reduceRight(
    (sorted, test) => {
      const passed = sorted.filter(test);
      return [...passed, ...sorted.filter((item) => !passed.includes(item))];
    },
    [...items],
  );
}

/** `header` is the user's word, if they have given it. */
export function tableOf(grid: Grid, top: Row[], separator: string, header?: boolean): Table {
  const frame = frameOf(grid, top, { shape: 'lines', header: false });
  const isSplit = frame.body.some(isWide);
  const all = frame.body.filter((row) => !row.fault && !(isSplit && isMarked(row)));
  const first = speltOut(grid.names ?? all[0]?.cells ?? []);
  const width = widthOf(first.filter(kindOf).length > 1 ? first : [], all, separator);
  const rows = all.map((row) =>
    fitted(row, width, separator, !USUAL_SEPARATORS.includes(separator)),
  );
  const hasTitle = frame.headings === 'marked' ? frame.titles.length === 0 : mayBeTitle(rows);
  const seen = rows.slice(0, 1).some(isWide)
    ? headerOf(first, rows)
    : { headers: hasTitle ? [true, false] : [false], isSure: false };
  const isKnown = grid.names !== undefined || header !== undefined;
  const headers = isKnown ? [!grid.names && header === true] : seen.headers;
  const namesIf = (has: boolean): string[] => (grid.names || has ? first : []);
  // A row that comes twice makes no column repeat.
  const body = [
    ...new Map(
      rows.slice(Number(headers[0])).map((row) => [keyOf(row.cells.join()), row]),
    ).values(),
  ];
  const count = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), first.length);
  const columns = range(count).map((index) => columnOf(body, index, namesIf(headers[0] === true)));
  const isSure = isKnown ? grid.names !== undefined || header : seen.isSure;
  const below = headers.includes(true)
    ? frameOf(grid, top, { shape: 'lines', header: true })
    : frame;
  return {
    separator,
    isPunctuation: isPunctuation(separator, rows),
    isSplit,
    headers,
    namesIf,
    columns,
    rows: isSplit ? rows : frame.body,
    headings: frame.headings ?? below.headings,
    answers: isSure && (isSplit || grid.names) ? answersIn(first, columns) : [],
  };
}

function columnOf(body: readonly Row[], index: number, names: string[]): Column {
  const cells = body.map((row) => withoutMarkup(row.cells[index] ?? ''));
  const filled = cells.filter(isFilled);
  return {
    number: index + 1,
    cells,
    filled,
    isText: most(filled, isText) && kindOf(names[index] ?? '') !== 'code',
    isQuestions: most(filled, isQuestion),
    repeats: filled.length > 3 && kindsIn(filled) ** 2 <= filled.length,
    quiz: quizIn(names, body, index),
  };
}

function answersIn(names: readonly string[], columns: readonly Column[]): Column[] {
  const mayBeAnswers = ({ number, filled, repeats, isQuestions, quiz }: Column): boolean => {
    const kind = kindOf(names[number - 1] ?? '');
    if (quiz || filled.length === 0) return true;
    if (!filled.some(isText) || most(filled, (cell) => cell.trim().length === 1)) return false;
    return !(kind === 'correct' && repeats) && !(kind === 'phrase' && isQuestions);
  };
  const [named = []] = answerColumns(names)
    .map((indexes) => indexes.flatMap((index) => columns[index] ?? []).filter(mayBeAnswers))
    .filter(({ length }) => length > 0);
  const sound = named.filter(({ isText, isQuestions, quiz }) => quiz ?? (isText && !isQuestions));
  return sound.length > 0 ? sound : named;
}

/** Whether the first row may be a header, and whether its names can then be trusted. */
function headerOf(first: string[], rows: Row[]): { headers: boolean[]; isSure: boolean } {
  const below = rows.filter(({ cells }) => cells.join() !== rows[0]?.cells.join());
  const heads = first
    .map((cell, index) => ({
      cell,
      under: below.flatMap(({ cells }) => cells[index] ?? []).filter(isFilled),
    }))
    .filter(({ cell }) => isFilled(cell));
  const known = first.filter(kindOf).length;
  if (below.length === 0)
    return { headers: [known === heads.length], isSure: known === heads.length };
  const isNumber = (cell: string): boolean => /\d/.test(cell) && !isText(cell);
  const overNumbers = heads.filter(({ under }) => nearlyAll(under, isNumber));
  const overRepeats = heads.filter(({ under }) => kindsIn(under) * 4 <= under.length * 3);
  if (known > 0 && overNumbers.some(({ cell }) => !/\d/.test(cell)))
    return { headers: [true], isSure: true };

  const comesAgain = overRepeats.some(({ cell, under }) => under.map(keyOf).includes(keyOf(cell)));
  const isData = comesAgain || overNumbers.some(({ cell }) => isNumber(cell));
  if (isData && known < 2)
    return { headers: answerColumns(first).length > 0 ? [false, true] : [false], isSure: false };

  const isInCase = heads.every(
    ({ cell, under }) => isCapitalised(cell) && !most(under, isCapitalised),
  );
  const isShort = known > 0 && first.every((cell) => wordsIn(cell) < 4);
  // A grid of words to spell may well have "answer" and "question" in its first row.
  const mayBeGrid =
    overRepeats.length === 0 && rows.flatMap(filledCells).every((cell) => wordsIn(cell) === 1);
  const isSure =
    known > 1
      ? known * 2 > heads.length || !mayBeGrid
      : isShort && (isInCase || overRepeats.length > 0);
  const isLikely = isSure || isShort || isInCase || overNumbers.length > 0;
  return { headers: isLikely ? [true, false] : [false, true], isSure };
}
