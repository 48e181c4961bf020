import { strToU8, zipSync } from 'fflate';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import type { Outcome, Report, Settings } from '../../../src/puzzles/import/report.ts';
import { importText } from '../../../src/puzzles/import/text.ts';

/** Each puzzle as `CATEGORY / TEXT / clue`, without the parts that it lacks. */
export const brief = ({ puzzles }: Pick<Report, 'puzzles'>) =>
  puzzles.map(({ category, text, clue }) => [category, text, clue].filter(Boolean).join(' / '));

/** The report, which must have come with no question. */
export function unasked(outcome: Outcome): Report {
  if ('question' in outcome) throw new Error(`It asks: ${outcome.question}`);
  return outcome;
}

export const imported = (text: string, settings?: Settings) => unasked(importText(text, settings));

/** The one report, or that of each choice on offer. No list may need a third question. */
export function reportsOf(text: string, settings: Settings = {}, left = 2): Report[] {
  const outcome = importText(text, settings);
  if (!('question' in outcome) || left === 0) return [unasked(outcome)];
  return outcome.choices.flatMap((choice) =>
    reportsOf(text, { ...settings, ...choice.settings }, left - 1),
  );
}

export async function reportsOfFile(
  bytes: Uint8Array,
  settings: Settings = {},
  left = 2,
): Promise<Report[]> {
  const outcome = await importBytes(bytes, settings);
  if (!('question' in outcome) || left === 0) return [unasked(outcome)];
  const all = outcome.choices.map((choice) =>
    reportsOfFile(bytes, { ...settings, ...choice.settings }, left - 1),
  );
  return (await Promise.all(all)).flat();
}

export const offered = (text: string, settings?: Settings) => reportsOf(text, settings).map(brief);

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

/** An .ods file of one sheet, from the XML of its rows. */
export function ods(rows: string): Uint8Array {
  const space = (name: string) =>
    `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`;
  const type = 'application/vnd.oasis.opendocument.spreadsheet';
  const parts = {
    mimetype: type,
    'styles.xml': `<office:document-styles ${space('office')}/>`,
    'META-INF/manifest.xml': `<manifest:manifest ${space('manifest')}><manifest:file-entry manifest:full-path="/" manifest:media-type="${type}"/></manifest:manifest>`,
    'content.xml': `<office:document-content ${['office', 'table', 'text'].map(space).join(' ')}><office:body><office:spreadsheet><table:table table:name="Birds">${rows}</table:table></office:spreadsheet></office:body></office:document-content>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

/** An .xlsx file. A sheet is its cells, or the XML of its rows. Styles 1 to 5 are a time, a share, a price and two dates. */
export function workbook(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (xml: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => xml(name, index + 1))
      .join('');
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
  const part = (name: string, kind: string) =>
    `<Override PartName="/xl/${name}.xml" ContentType="${type}.${kind}+xml"/>`;
  const formats = ['h:mm', '0%', '&quot;£&quot;0.00', 'd mmmm'];
  const parts = [
    [
      '[Content_Types].xml',
      `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${part('workbook', 'sheet.main')}${part('styles', 'styles')}${each((_, id) => part(`worksheets/sheet${id}`, 'worksheet'))}</Types>`,
    ],
    [
      'xl/styles.xml',
      `<styleSheet><numFmts>${formats.map((code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs>${[0, 164, 165, 166, 167, 14].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ],
    [
      'xl/workbook.xml',
      `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${office}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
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
