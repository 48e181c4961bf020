/** The text in an .xlsx file. Only cells that hold something are kept, however far apart they are. */
import { TextWriter, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Parser } from 'saxen';
import { InputError } from '../../engine/errors.ts';
import { at, sum } from '../../engine/lists.ts';
import { checkRows, LARGEST_LIST } from './limits.ts';
import { isFilled, type Row } from './table.ts';

export interface Sheet {
  name: string;
  isHidden: boolean;
  rows: Row[];
}

type Attributes = Partial<Record<string, string>>;

const MOST_CELLS = 20_000_000;
const PARTS = /^xl\/(?:_rels\/)?(?!styles|calcChain)(?:worksheets\/)?[^/]*\.(?:xml|rels)$/;

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = await unpack(bytes);
    const links = elements(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
    const partOf = (link?: Attributes): string | undefined =>
      parts.get(`xl/${link?.Target?.replace(/^\/xl\//, '')}`);
    const stringsLink = links.find(({ Type }) => Type?.endsWith('/sharedStrings'));
    const strings: string[] = [];
    const stringsPart = partOf(stringsLink) ?? parts.get('xl/sharedStrings.xml');
    if (stringsPart) scan(stringsPart, (name, text) => name === 'si' && strings.push(text));
    const sheets = elements(parts.get('xl/workbook.xml'), 'sheet');
    const unread = new Map(links.map((link) => [link.Id, link]));
    return sheets.map((sheet) => {
      const id = Object.entries(sheet).find(([key]) => key.endsWith(':id'))?.[1];
      const link = unread.get(id);
      const isChart = link?.Type?.endsWith('/worksheet') === false;
      const rows = isChart ? [] : rowsOf(partOf(link), strings);
      // No part is read twice, or a small file could name one sheet thousands of times.
      parts.delete(`xl/${link?.Target?.replace(/^\/xl\//, '')}`);
      return { name: sheet.name ?? '', isHidden: /hidden/i.test(sheet.state ?? ''), rows };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The workbook is cut short or damaged.', { cause: error });
  }
}

async function unpack(bytes: Uint8Array): Promise<Map<string, string>> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), {
    checkCrc32: true,
    useWebWorkers: false,
  });
  const entries = (await zip.getEntries()).filter(({ filename }) => PARTS.test(filename));
  if (!entries.some(({ filename }) => filename === 'xl/workbook.xml'))
    throw new InputError('The file is an archive or a document; save the list as .xlsx or CSV.');
  if (sum(entries.map(({ uncompressedSize }) => uncompressedSize)) > LARGEST_LIST)
    throw new InputError('The workbook unpacks to more than the limit of 20 MB; save it as CSV.');
  const parts = new Map<string, string>();
  for (const entry of entries)
    if (!entry.directory) parts.set(entry.filename, await entry.getData(new TextWriter()));
  return parts;
}

function rowsOf(xml: string | undefined, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let [column, size, type] = [0, 0, ''];
  const open = (name: string, attributes: () => Attributes): void => {
    if (name === 'row')
      [row, column] = [{ line: Number(attributes().r ?? row.line + 1), cells: [] }, 0];
    if (name !== 'c') return;
    const { r, t = '' } = attributes();
    [column, type] = [r ? columnOf(r) : column + 1, t];
  };
  const close = (name: string, text: string): void => {
    if (name !== 'c' || type === 'e' || !isFilled(text)) return;
    const cell =
      type === 's' ? at(strings, Number(text)) : type === 'b' ? String(text === '1') : text;
    if (!isFilled(cell)) return;
    if (row.cells.length === 0) checkRows(rows.push(row));
    size += Math.max(0, column - row.cells.length);
    if (size > MOST_CELLS)
      throw new InputError(
        'A sheet has cells very far from the rest; copy the list to a new workbook.',
      );
    while (row.cells.length < column) row.cells.push('');
    row.cells[column - 1] = cell;
  };
  scan(xml, close, open);
  // As in the CSV that the sheet would make, a row has a blank where those above it have cells.
  const width = Math.min(26, Math.max(0, ...rows.slice(0, 1000).map(({ cells }) => cells.length)));
  for (const { cells } of rows) while (cells.length < width) cells.push('');
  return rows;
}

function columnOf(address: string): number {
  let column = 0;
  for (let index = 0; address.charCodeAt(index) > 64; index++)
    column = column * 26 + (address.charCodeAt(index) % 32);
  return column;
}

function elements(xml: string | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  scan(xml, String, (name, attributes, decode) => {
    if (name === wanted)
      found.push(
        Object.fromEntries(
          Object.entries(attributes()).map(([key, value = '']) => [key, decode(value)]),
        ),
      );
  });
  return found;
}

/** `close` is given the text of a cell or a shared string, without its formula or pronunciation. */
function scan(
  xml: string | undefined,
  close: (name: string, text: string) => unknown,
  open?: (name: string, attributes: () => Attributes, decode: (text: string) => string) => void,
): void {
  if (xml === undefined) throw new Error('A part is missing.');
  const path: string[] = [];
  let text = '';
  const isText = (): boolean =>
    (path.at(-1) === 't' || path.at(-1) === 'v') && path.at(-2) !== 'rPh';
  const parser = new Parser();
  parser.on('openTag', (tag, attributes, decode) => {
    const name = tag.slice(tag.indexOf(':') + 1);
    if (name === 'c' || name === 'si') text = '';
    path.push(name);
    open?.(name, attributes, decode);
  });
  parser.on('text', (value, decode) => {
    if (isText()) text += decode(value).replace(/_x00(0[9AD])_/gi, ' ');
  });
  parser.on('cdata', (value) => {
    if (isText()) text += value;
  });
  parser.on('closeTag', () => close(path.pop() ?? '', text));
  parser.parse(xml);
}
