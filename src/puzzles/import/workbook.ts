import { InputError, oneOf, quote } from '../../engine/errors.ts';
import { findHeader } from './header.ts';
import type { Choices } from './report.ts';
import type { Table } from './table.ts';
import { readSheets, type Sheet } from './xlsx.ts';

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

function likeliest(all: readonly Sheet[], choices: Choices): Sheet | undefined {
  const sheets = all.every(({ isHidden }) => isHidden)
    ? all
    : all.filter(({ isHidden }) => !isHidden);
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
