import Papa from 'papaparse';
import { tidied } from '../letters.ts';
import { kindOf } from './column-names.ts';
import { checkRows, checkSize } from './limits.ts';
import { withoutMarkup } from './markup.ts';
import { unnumbering } from './numbering.ts';

/**
 * Categories or clues, to stand beside puzzles that are already in a list, so blank rows and repeats
 * stay. Undefined if the text has more columns than there are from `first` on.
 */
export function pastedCells(text: string, first: 'category' | 'clue'): string[][] | undefined {
  checkSize(text.length);
  const whole = text.replace(/\r\n?/g, '\n').replace(/\n+$/, '');
  const { data, errors } = Papa.parse<string[]>(whole, { delimiter: '\t', newline: '\n' });
  // A quote that encloses no cell is part of its text.
  const all = errors.length > 0 ? whole.split('\n').map((line) => line.split('\t')) : data;
  checkRows(all.length);
  if (all.some(({ length }) => length > (first === 'clue' ? 1 : 2))) return undefined;
  const rows = all.slice(Number(kindOf(all[0]?.[0] ?? '') === first));
  const unnumbered = unnumbering(rows.slice(0, 100).map(([cell = '']) => cell));
  return rows.map((cells) => cells.map((cell) => unnumbered(tidied(withoutMarkup(cell)))));
}
