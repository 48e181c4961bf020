/** Decoded or pasted text. */
import { InputError } from '../../engine/errors.ts';
import { CSV_HEADER } from '../csv.ts';
import { isDelimited } from '../delimited.ts';
import { takeAsides } from './asides.ts';
import type { Grid, Row } from './grid.ts';
import { importGrid } from './importer.ts';
import { jsonGrid, jsonIn } from './json.ts';
import { checkLine, checkRows, checkSize, MOST_ROWS } from './limits.ts';
import { readingOf, type Outcome, type Progress, type Settings } from './report.ts';
import { areFields, recordsByName } from './records.ts';
import { splitRows } from './split.ts';

const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** Without these, splitting costs far less. */
const OTHER_ENDS = /[\r\x85\u2028\u2029]/;
/** Quizlet can put all its cards on one line. */
const CARD = /^[^,\t]+(?:,(?! )|\t)|^$/;

const WRAPPED = /^"(?=[^"]*\S,[^\s\d])((?:[^"]|"")*)"$/;

/** Throws an InputError if the text is no list, or a setting is wrong. */
export function importText(text: string, settings: Settings = {}, progress?: Progress): Outcome {
  return importGrid(textGrid(text, settings), settings, progress);
}

export function textGrid(whole: string, { shape = 'rows', separator }: Settings): Grid {
  checkSize(whole.length);
  // DOS and the ST end a text file with Control-Z.
  const text = whole.slice(
    Number(whole.startsWith('\ufeff')),
    whole.endsWith('\x1a') ? -1 : undefined,
  );
  if (text.trim() === '') throw new InputError('The list is empty.');
  const json = jsonIn(text);
  if (json) return jsonGrid(json);

  let lines = text.split(OTHER_ENDS.test(text) ? LINE_END : '\n', MOST_ROWS + 2);
  if (lines.at(-1) === '' && lines.length <= MOST_ROWS + 1) lines.pop();
  checkRows(lines.length);
  for (const { length } of lines) checkLine(length);
  const asides = takeAsides(lines);
  const cards = lines.length === 1 ? text.trim().split(';') : [];
  if (cards.length > 2 && cards.every((card) => CARD.test(card))) lines = cards;

  // A spreadsheet has saved lines that were pasted into its first column.
  if (lines.slice(0, 9).every((line) => WRAPPED.test(line)))
    lines = lines.map((line) => line.replace(WRAPPED, '$1').replaceAll('""', '"'));

  const first = lines.findIndex((line) => line.trim() !== '');
  const rows = (mark: string, most?: number): Row[] =>
    splitRows(most ? lines.slice(0, first + most) : lines, mark);
  if (isDelimited(text)) return { form: 'dta', rows, own: readingOf('rows', ',', false, 2, 1) };
  // A spreadsheet may have saved our CSV again, in its own way.
  const mark = [',', ';', '\t'].find(
    (each) => rows(each, 1)[0]?.cells.join() === CSV_HEADER.join(),
  );
  if (mark) return { form: 'text', rows, own: readingOf('rows', mark, true, 1, 2, 3) };

  const mayBeFields = !separator && !asides.separator && (shape === 'rows' || shape === 'records');
  const fields = mayBeFields && areFields(rows('', 60)) && recordsByName(rows(''));
  const grid: Grid = { form: 'text', rows, ...asides };
  if (!fields) return grid;
  return { ...grid, names: fields.names, rows: (_, most) => fields.rows.slice(0, most) };
}
