/** The cells of an .xlsx or .ods file, as they are displayed. SheetJS is large, so this is loaded only when needed. */
import type { CellObject, WorkBook, WorkSheet } from '@e965/xlsx';
import sheetJs from '@e965/xlsx/dist/xlsx.mini.min.js';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { InputError } from '../../engine/errors.ts';
import { PASTE_IT } from './file-type.ts';
import {
  filledCells,
  isFilled,
  isWide,
  MOST_COLUMNS,
  textIn,
  type Grid,
  type Row,
} from './grid.ts';
import { checkRows, LARGEST_LIST } from './limits.ts';
import { splitRows } from './split.ts';

export type Sheet = Grid & { sheet: string; isHidden: boolean };

const TOO_LARGE = 'The workbook unpacks to more than the limit of 20 MB. Save the list as CSV.';
const DAMAGED = 'The workbook is cut short or damaged. Save it again, or paste the list.';
const MOST_CELLS = 2_000_000;

export function readSheets(bytes: Uint8Array): Sheet[] {
  try {
    const parts = unpack(bytes);
    const content = parts['content.xml'];
    const hiddenInOds = content && hiddenRowsInOds(strFromU8(content));
    // Packed again without compression, so that SheetJS gets no more than was measured.
    const options = { cellStyles: true, cellHTML: false, cellFormula: false, dateNF: 'yyyy-mm-dd' };
    const book: WorkBook = sheetJs.read(zipSync(parts, { level: 0 }), options);
    return book.SheetNames.map((sheet, index) => {
      const cells = book.Sheets[sheet];
      // SheetJS leaves out a sheet that it cannot parse.
      if (!cells) throw new InputError(DAMAGED);
      const isRowHidden = ({ line }: Row): boolean =>
        hiddenInOds?.[index]?.has(line) ?? cells['!rows']?.[line - 1]?.hidden === true;
      const all = rowsOf(cells);
      const hidden = all.filter(isRowHidden).map((row) => ({
        line: row.line,
        text: filledCells(row).join(', '),
        reason: 'It is hidden.',
      }));
      const isHidden = Boolean(book.Workbook?.Sheets?.[index]?.Hidden);
      return {
        form: content ? 'ods' : 'xlsx',
        sheet,
        isHidden,
        hidden,
        rows: splitter(all.filter((row) => !isRowHidden(row))),
      };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(DAMAGED, { cause: error });
  }
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/^(?:word|ppt)\//.test(name))
        throw new InputError(
          `The file is a ${name.startsWith('word') ? 'Word' : 'PowerPoint'} document. ${PASTE_IT}`,
        );
      const isWanted = /\.(?:xml|rels)$|^mimetype$/.test(name);
      if (isWanted && (size += originalSize) > LARGEST_LIST) throw new InputError(TOO_LARGE);
      return isWanted;
    },
  });
  const type = strFromU8(parts.mimetype ?? new Uint8Array());
  if ('xl/workbook.xml' in parts || type.includes('spreadsheet')) return parts;
  throw new InputError(
    type
      ? `The file is a document. ${PASTE_IT}`
      : 'The file is a zip or an app’s own file, not a workbook. Unpack it, or export the list as .xlsx or CSV.',
  );
}

/** Only the cells that exist are visited, however far apart they are. */
function rowsOf(sheet: WorkSheet): Row[] {
  const rows = new Map<number, Row>();
  for (const address of Object.keys(sheet).filter((key) => !key.startsWith('!'))) {
    const { t, w, v } = sheet[address] as CellObject;
    const text = t === 'e' ? '' : (w ?? String(v ?? ''));
    if (!isFilled(text)) continue;
    const { r, c } = sheetJs.utils.decode_cell(address);
    const row = rows.get(r) ?? { line: r + 1, cells: [] };
    checkRows(rows.set(r, row).size);
    while (row.cells.length < Math.min(c, MOST_COLUMNS)) row.cells.push('');
    row.cells[c < MOST_COLUMNS ? c : row.cells.length] = text;
  }
  return [...rows.values()].sort((a, b) => a.line - b.line);
}

/** A sheet of one column may hold lines of text that were pasted into it whole. */
function splitter(rows: Row[]): Grid['rows'] {
  const isTable = rows.some(isWide);
  return (separator, most) =>
    rows
      .slice(0, most)
      .map((row) =>
        separator && !isTable
          ? { ...row, cells: splitRows([textIn(row)], separator)[0]?.cells ?? [] }
          : row,
      );
}

/** For each sheet. SheetJS reports none in an .ods, and would write out any number of repeated cells. */
function hiddenRowsInOds(xml: string): Set<number>[] {
  const repeats = (tag: string): number => Number(/-repeated="(\d+)"/.exec(tag)?.[1] ?? 1);
  let cells = 0;
  return xml
    .split(/<table:table[ >]/)
    .slice(1)
    .map((sheet) => {
      const hidden = new Set<number>();
      let [line, rows, isHidden] = [0, 0, false];
      for (const [tag, kind] of sheet.matchAll(/<table:table-(row|cell)(?: [^<>]*)?>/g)) {
        if (kind === 'row')
          [line, rows, isHidden] = [
            line + rows,
            repeats(tag),
            /visibility="(?:collapse|filter)"/.test(tag),
          ];
        if (kind === 'row' || tag.endsWith('/>')) continue;
        if ((cells += rows * repeats(tag)) > MOST_CELLS) throw new InputError(TOO_LARGE);
        for (let row = 1; isHidden && row <= rows; row++) hidden.add(line + row);
      }
      return hidden;
    });
}
