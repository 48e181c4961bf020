import { strToU8, zipSync } from 'fflate';
import type { Report } from '../../../src/puzzles/import/report.ts';

/** Each puzzle as `CATEGORY: TEXT`. */
export const found = ({ puzzles }: Pick<Report, 'puzzles'>) =>
  puzzles.map(({ category, text }) => `${category}: ${text}`);

export const linesOf = (rows: { line: number }[]) => rows.map(({ line }) => line);

type Cell = string | number | null;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`;
}

function rowsXml(rows: Cell[][]): string {
  const cells = (row: Cell[], line: number) =>
    row.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + line)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** An .xlsx file. A sheet is its cells, or the XML of its rows. */
export function workbook(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xml: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => xml(name, index + 1))
      .join('');
  const parts = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="${office}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${office}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    ],
    ...Object.values(sheets).map((rows, index) => [
      `xl/worksheets/sheet${index + 1}.xml`,
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(parts.map(([name, xml]) => [name, strToU8(xml)])));
}
