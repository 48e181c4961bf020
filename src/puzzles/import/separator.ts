import { InputError, quote } from '../../engine/errors.ts';
import { findHeader, isOurCsv } from './header.ts';
import { pairingOf } from './pairs.ts';
import type { Choices } from './report.ts';
import { splitRows } from './split.ts';
import { isFilled, NEARLY_ALL, SAMPLE_ROWS, type Row } from './table.ts';

const SEPARATORS = ['\t', '|', ';', ','];

/** '' means that each line is a puzzle. */
export function separatorOf(lines: readonly string[], choices: Choices): string {
  if (choices.separator !== undefined) return checked(choices.separator);

  const first = lines.findIndex((line) => line.trim() !== '');
  const sample = lines.slice(first, first + SAMPLE_ROWS);
  const trials = SEPARATORS.filter((separator) =>
    sample.some((line) => line.includes(separator)),
  ).map((separator) => {
    const rows = splitRows(sample, separator).filter((row) => !row.fault);
    return { separator, rows, header: findHeader(rows, choices), share: shareSplit(rows) };
  });
  const wantsColumns = choices.shape === 'rows' || choices.shape === 'columns';
  const found =
    trials.find(({ rows }) => isOurCsv(rows)) ??
    trials.find(({ header }) => header !== undefined && header.cells.length > 1) ??
    trials.find(({ share }) => share >= NEARLY_ALL) ??
    // One odd line in four is no reason to glue a short list's columns together.
    trials.find(({ separator, share }) => (separator !== ',' || wantsColumns) && share > 0.5);
  if (!found) return '';
  return isProse(sample, found.separator, choices) ? '' : found.separator;
}

function checked(separator: string): string {
  if (/^[^"\r\n\ufeff]?$/.test(separator)) return separator;
  throw new InputError(
    `A separator is one character, not a quote, so ${quote(separator)} is none.`,
  );
}

/** Titles are not held against a separator, so long as the rows well outnumber them. */
function shareSplit(rows: readonly Row[]): number {
  const titles = rows.findIndex(({ cells }) => cells.length > 1);
  const split = rows.filter(({ cells }) => cells.length > 1).length;
  return split / (titles > 0 && titles * 2 <= split ? rows.length - titles : rows.length);
}

/** Pairs or one named column, whose marks all have the space after them that a writer puts. */
function isProse(sample: readonly string[], mark: string, choices: Choices): boolean {
  if (!',;'.includes(mark) || sample.some((line) => RegExp(`${mark}(?! )`).test(line)))
    return false;
  const lines = sample.filter(isFilled);
  if (lines.length > 1 && pairingOf(lines)) return true;
  if (mark === ';') return false;
  const header = findHeader(splitRows(sample, ''), choices);
  return (
    header !== undefined &&
    (findHeader(splitRows(sample, ','), choices) ?? header).cells.length === 1
  );
}
