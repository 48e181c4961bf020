import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError, oneOf, quote } from '../../engine/errors.ts';
import { findHeader } from './header.ts';
import { checkRows, LARGEST_LIST } from './limits.ts';
import type { Choices } from './report.ts';
import { rowsIn, type Row, type Table } from './table.ts';

interface Sheet {
  name: string;
  rows: Row[];
}

const MOST_CELLS = 20_000_000;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

/** One sheet of an .xlsx file, and the names of all that hold anything. */
export async function workbookTable(
  bytes: Uint8Array,
  choices: Choices,
): Promise<{ table: Table; sheets: string[] }> {
  const all = await readSheets(bytes);
  const filled = all.filter(({ rows }) => rows.length > 0);
  const sheet =
    choices.sheet === undefined ? likeliest(filled, choices) : chosen(all, choices.sheet);
  if (!sheet) throw new InputError('The workbook is empty.');
  const notes = filled
    .filter((other) => other !== sheet)
    .map(({ name }) => `The sheet ${quote(name)} was not read.`);
  return {
    table: { source: { form: 'xlsx', sheet: sheet.name }, rows: sheet.rows, notes },
    sheets: filled.map(({ name }) => name),
  };
}

function likeliest(sheets: readonly Sheet[], choices: Choices): Sheet | undefined {
  const [longest] = sheets.toSorted((a, b) => b.rows.length - a.rows.length);
  return sheets.find(({ rows }) => rows.length > 1 && findHeader(rows, choices)) ?? longest;
}

function chosen(sheets: readonly Sheet[], choice: number | string): Sheet | undefined {
  const names = sheets.map(({ name }) => name);
  const named = names.find(
    (name) => typeof choice === 'string' && name.toUpperCase() === choice.toUpperCase(),
  );
  return sheets[names.indexOf(oneOf('sheet', named ?? names[Number(choice) - 1] ?? choice, names))];
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    // Stored, not deflated: the library would inflate with no limit, and in workers of its own.
    const sheets = await readWorkbook(zipSync(unpack(bytes), { level: 0 }));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: rowsIn(data.map((row) => row.map(cellOf))),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('The workbook is cut short or damaged.', { cause: error });
  }
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size <= LARGEST_LIST) return true;
      throw new InputError('The workbook unpacks to more than the limit of 20 MB; save it as CSV.');
    },
  });
  if (!('xl/workbook.xml' in parts)) {
    throw new InputError('The file is an archive or a document; save the list as .xlsx or CSV.');
  }
  for (const [name, part] of Object.entries(parts)) {
    if (name.startsWith('xl/worksheets/')) checkExtent(strFromU8(part, true));
  }
  return parts;
}

/** The library fills in the whole grid, so one stray cell in a far corner would exhaust memory. */
function checkExtent(sheet: string): void {
  let [width, height] = [0, 0];
  for (const [, letters = '', row] of sheet.matchAll(FILLED_CELL)) {
    const column = Array.from(letters).reduce(
      (sum, letter) => sum * 26 + parseInt(letter, 36) - 9,
      0,
    );
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
  }
  checkRows(height);
  if (width * height > MOST_CELLS) {
    throw new InputError(
      'A sheet has cells very far from the rest; copy the list to a new workbook.',
    );
  }
}

/** A date is kept as digits, so that its column is not mistaken for text. */
function cellOf(value: unknown): string {
  if (typeof value === 'string') return value;
  return value === null ? '' : JSON.stringify(value).replace(/^"|T.*/g, '');
}
