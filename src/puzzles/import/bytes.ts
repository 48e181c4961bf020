/** A file: its type, and then its sheet or its encoding. */
import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
} from '@exodus/bytes/encoding-browser.js';
import { InputError, oneOf, quote } from '../../engine/errors.ts';
import { asciiText } from '../ascii.ts';
import { fileTypeOf, isBinary } from './file-type.ts';
import type { Grid } from './grid.ts';
import { choiceOf, firstPuzzles, importGrid, MOST_CHOICES } from './importer.ts';
import { jsonIn } from './json.ts';
import { checkLines, checkSize } from './limits.ts';
import { tablesOf } from './table.ts';
import type { Outcome, Progress, Settings } from './report.ts';
import { textGrid } from './text.ts';

const LETTERS_SHOWN = 6;

/** Rejects with an InputError if the file is no list, or a setting is wrong. */
export async function importBytes(
  bytes: Uint8Array,
  settings: Settings = {},
  progress?: Progress,
): Promise<Outcome> {
  if (bytes.length === 0) throw new InputError('The file is empty.');
  const type = fileTypeOf(bytes);
  checkSize(bytes.length);
  progress?.(0);
  return (type === 'zip' ? importWorkbook : importEncoded)(bytes, settings, progress);
}

async function importEncoded(
  bytes: Uint8Array,
  settings: Settings,
  progress?: Progress,
): Promise<Outcome> {
  // JSON is often one long line.
  if (!jsonIn(asciiText(bytes.subarray(0, 4096)).replace(/^\xef\xbb\xbf/, ''))) checkLines(bytes);
  const known = getBOMEncoding(bytes) ?? settings.encoding;
  const texts = new Map<string, string>();
  for (const label of known ? [known] : (await import('./encoding.ts')).encodingsOf(bytes)) {
    const encoding = normalizeEncoding(label);
    if (!encoding)
      throw new InputError(`Text in the encoding ${quote(label)} cannot be read; UTF-8 can.`);
    const text = legacyHookDecode(bytes, encoding);
    if (!texts.has(text) && !isBinary(text) && texts.size < MOST_CHOICES) texts.set(text, encoding);
  }
  const grids = Array.from(texts, ([text, encoding]) => ({
    text,
    grid: { ...textGrid(text, settings), encoding },
  }));
  const [first, second] = grids;
  if (!first)
    throw new InputError(
      'The file is not text or a workbook. Paste the list, or save it as .xlsx or CSV.',
    );
  if (!second) return importGrid(first.grid, settings, progress);
  const choices = grids.map(({ text, grid }) => {
    const letters = [...new Set(text.match(/[^\0-~]/gu))].slice(0, LETTERS_SHOWN).join(' ');
    return choiceOf(
      `${letters} (${grid.encoding})`,
      { encoding: grid.encoding },
      firstPuzzles(grid, settings),
    );
  });
  return {
    question:
      'The file does not say how its accents are encoded. Which of these has the right letters?',
    choices,
  };
}

async function importWorkbook(
  bytes: Uint8Array,
  settings: Settings,
  progress?: Progress,
): Promise<Outcome> {
  const all = (await import('./workbook.ts')).readSheets(bytes);
  const filled = all.filter((grid) => grid.rows('', 1).length > 0);
  const visible = filled.filter(({ isHidden }) => !isHidden);
  const usable = visible.length > 0 ? visible : filled;
  const named = usable.filter((grid) =>
    tablesOf(grid, {}).some(({ answers }) => answers.length > 0),
  );
  const sheets =
    settings.sheet === undefined
      ? named.length === 1
        ? named
        : usable
      : sheetsCalled(all, settings.sheet);
  const [first, second] = sheets;
  if (!first || filled.length === 0) throw new InputError('The workbook is empty.');
  const names = filled.map(({ sheet }) => sheet);
  if (second) {
    const choices = [...new Set([...named, ...sheets])]
      .slice(0, MOST_CHOICES)
      .map((grid) => choiceOf(grid.sheet, { sheet: grid.sheet }, firstPuzzles(grid, {})));
    return {
      question: `Which of the ${sheets.length} sheets has the list?`,
      choices,
      sheets: names,
    };
  }
  const notes = names
    .filter((name) => name !== first.sheet)
    .map((name) => `The sheet ${quote(name)} was not read.`);
  return importGrid({ ...first, sheets: names, notes }, settings, progress);
}

function sheetsCalled<Sheet extends Grid & { sheet: string }>(
  all: Sheet[],
  wanted: number | string,
): Sheet[] {
  const names = all.map(({ sheet }) => sheet);
  const named = names.find(
    (name) => typeof wanted === 'string' && name.toUpperCase() === wanted.toUpperCase(),
  );
  const name = oneOf('sheet', named ?? names[Number(wanted) - 1] ?? wanted, names);
  return all.filter(({ sheet }) => sheet === name);
}
