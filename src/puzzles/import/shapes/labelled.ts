import { accented } from '../cleaning.ts';
import { areCategories, meanWords, share, unmarked } from '../looks.ts';
import { unnumbering } from '../numbering.ts';
import { pairIn } from '../separated.ts';
import { SAMPLE_ROWS, textIn, type Row } from '../table.ts';
import { entryOf } from './lines.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';
import { itemised } from './words.ts';
import { countTitleLines } from '../titles.ts';

export const labelled: Reader = {
  description: 'a category, a colon and a puzzle on each line',
  fit,
  read(source) {
    const lines = source.lines();
    const firstPair = lines.findIndex((row) => pairIn(textIn(row)).length > 1);
    const titles = lines.slice(0, Math.min(Math.max(0, firstPair), countTitleLines(lines)));
    return { entries: itemised(entriesOf(lines.slice(titles.length))), titles };
  },
};

function fit({ lines, mayBeLines, separator }: Sample): number {
  const entries = mayBeLines ? entriesOf(lines).filter(({ category }) => category) : [];
  if (entries.length < 2 || entries.length * 2 <= lines.length) return FIT.none;
  const labels = entries.map(({ category = '' }) => category);
  const hasColons = share(lines, (row) => textIn(row).includes(':')) >= 0.5;
  if (itemised(entries) !== entries) return FIT.sure;
  if (areCategories(labels)) return hasColons && meanWords(labels) <= 3 ? FIT.sure : FIT.likely;
  return separator === ':' && entries.length >= lines.length - 1 && meanWords(labels) < 1.5
    ? FIT.likely
    : FIT.possible;
}

function entriesOf(lines: readonly Row[]): Entry[] {
  const pairs = lines.map((row) => ({ row, pair: pairIn(textIn(row)) }));
  const unnumbered = unnumbering(
    pairs.slice(0, SAMPLE_ROWS).map(({ pair }) => accented(pair[0] ?? '')),
  );
  const categories = new Map<string, string>();
  return pairs.map(({ row, pair: [label = '', text] }) => {
    if (text === undefined) return entryOf(row);
    const category = categories.get(label) ?? unmarked(unnumbered(accented(label)));
    categories.set(label, category);
    return Object.assign(entryOf({ line: row.line, cells: [text] }), {
      category,
      categoryWas: label,
    });
  });
}
