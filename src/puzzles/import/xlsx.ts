/** The text in an .xlsx file. Only cells that hold something are kept, however far apart they are. */
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../../engine/errors.ts';
import { at, sum } from '../../engine/lists.ts';
import { checkRows, LARGEST_LIST } from './limits.ts';
import { isFilled, SAMPLE_ROWS, type Row } from './table.ts';
import { elements, scan, type Attributes } from './xml.ts';

export interface Sheet {
  name: string;
  isHidden: boolean;
  rows: Row[];
}

/** In characters, with four for each empty cell that has a filled one to its right. */
const MOST_TEXT = 2 * LARGEST_LIST;
const DATE_FORMAT = /^(?:1[4-7]|22)$/;
const DAY = 86_400_000;
const LAST_DAY = 2_958_466;

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return sheetsIn(await unpack(bytes));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The workbook is cut short or damaged.', { cause: error });
  }
}

async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  const options = { checkCrc32: true, useWebWorkers: false };
  const zip = new ZipReader(new Uint8ArrayReader(bytes), options);
  const entries = (await zip.getEntries()).filter(({ filename }) =>
    /^xl\/.*\.(?:xml|rels)$/.test(filename),
  );
  if (!entries.some(({ filename }) => filename === 'xl/workbook.xml'))
    throw new InputError('The file is an archive or a document; save the list as .xlsx or CSV.');
  if (sum(entries.map(({ uncompressedSize }) => uncompressedSize)) > LARGEST_LIST)
    throw new InputError('The workbook unpacks to more than the limit of 20 MB; save it as CSV.');
  const parts = new Map<string, string>();
  for (const entry of entries)
    if (!entry.directory) parts.set(entry.filename.slice(3), await entry.getData(new TextWriter()));
  return parts;
}

function sheetsIn(parts: Map<string, string>): Sheet[] {
  /** Only once, or a small file could name one sheet thousands of times. */
  const take = (target = ''): string | undefined => {
    const name = target.replace(/^\/xl\//, '');
    const xml = parts.get(name);
    parts.delete(name);
    return xml;
  };
  const links = elements(take('_rels/workbook.xml.rels'), 'Relationships/Relationship');
  const linked = (kind: string): string =>
    take(links.find(({ Type }) => Type?.endsWith(kind))?.Target ?? `${kind}.xml`) ?? '<none/>';
  const strings: string[] = [];
  scan(linked('sharedStrings'), (name, text) => name === 'si' && strings.push(text));
  const workbook = take('workbook.xml');
  const dates = dateStyles(linked('styles'));
  // Swedish writes a date as 2001-02-03.
  const days = new Intl.DateTimeFormat('sv', { timeZone: 'UTC' });
  const firstDay = /date1904=["'](?:1|true)/.test(workbook ?? '') ? -24_107 : -25_569;

  const textOf = (value: string, { t = 'n', s }: Attributes): string => {
    if (t === 's') return at(strings, Number(value));
    if (t === 'b') return String(value === '1');
    if (t === 'n' && dates[Number(s)] && Math.abs(Number(value)) < LAST_DAY)
      return days.format((Number(value) + firstDay) * DAY);
    return t === 'e' ? '' : t === 'd' ? value.replace(/T.*/, '') : value;
  };
  let size = 0;
  const count = (more: number): void => {
    if ((size += more) > MOST_TEXT)
      throw new InputError(
        'The workbook is too large, or has cells very far from the rest; save the list as CSV.',
      );
  };
  const byId = new Map(links.map((link) => [link.Id, link]));
  return elements(workbook, 'sheets/sheet').map(({ name = '', state = '', id }) => {
    const link = byId.get(id);
    const isChart = link?.Type?.endsWith('/worksheet') === false;
    const rows = isChart ? [] : rowsOf(take(link?.Target), textOf, count);
    return { name, isHidden: /hidden/i.test(state), rows };
  });
}

/** For each style, whether it shows a number as a date. */
function dateStyles(xml: string): boolean[] {
  const codes = new Map(
    elements(xml, 'numFmts/numFmt').map((each) => [each.numFmtId, each.formatCode]),
  );
  return elements(xml, 'cellXfs/xf').map(
    ({ numFmtId = '' }) =>
      DATE_FORMAT.test(numFmtId) || /yy|d.?m|m.?d/i.test(codes.get(numFmtId) ?? ''),
  );
}

function rowsOf(
  xml: string | undefined,
  textOf: (value: string, cell: Attributes) => string,
  count: (size: number) => void,
): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let [column, cell]: [number, Attributes] = [0, {}];
  const open = (name: string, attributes: () => Attributes): void => {
    if (name === 'row')
      [row, column] = [{ line: Number(attributes().r ?? row.line + 1), cells: [] }, 0];
    if (name !== 'c') return;
    cell = attributes();
    column = (cell.r && columnOf(cell.r)) || column + 1;
  };
  const close = (name: string, value: string): void => {
    const text = name === 'c' && isFilled(value) ? textOf(value, cell) : '';
    if (!isFilled(text)) return;
    if (row.cells.length === 0) checkRows(rows.push(row));
    count(text.length + 4 * Math.max(0, column - 1 - row.cells.length));
    while (row.cells.length < column) row.cells.push('');
    row.cells[column - 1] = text;
  };
  scan(xml, close, open);
  // As in the CSV that the sheet would make, a row has a blank where those above it have cells.
  const widths = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.length);
  const width = Math.min(26, Math.max(0, ...widths));
  for (const { cells } of rows) while (cells.length < width) cells.push('');
  return rows;
}

function columnOf(address: string): number {
  let column = 0;
  for (let index = 0; address.charCodeAt(index) > 64; index++)
    column = column * 26 + (address.charCodeAt(index) % 32);
  return column;
}
