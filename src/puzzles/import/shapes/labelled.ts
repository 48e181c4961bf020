import { countTitles } from '../header.ts';
import { areCategories, isUsualCategory, meanWords, share } from '../looks.ts';
import { headingCleaner } from '../numbering.ts';
import { paired } from '../pairs.ts';
import { SAMPLE_ROWS, textIn, type Row } from '../table.ts';
import { entryOf } from './lines.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';
import { itemised } from './words.ts';

export const labelled: Reader = {
  description: 'a category, a colon and a puzzle on each line',
  fit,
  read(source) {
    const lines = source.lines();
    const titles = lines.slice(0, countTitles(lines.slice(0, SAMPLE_ROWS).map(paired)));
    return { entries: itemised(entriesOf(lines.slice(titles.length))), titles };
  },
};

function fit({ lines, mayBeLines }: Sample): number {
  const entries = mayBeLines ? entriesOf(lines).filter(({ category }) => category) : [];
  if (entries.length < 2 || entries.length * 2 <= lines.length) return FIT.none;
  const labels = entries.map(({ category = '' }) => category);
  if (itemised(entries) !== entries || share(labels, isUsualCategory) > 0.5) return FIT.sure;
  const hasColons = share(lines, (row) => textIn(row).includes(':')) >= 2 / 3;
  return areCategories(labels) || (hasColons && meanWords(labels) < 1.5)
    ? FIT.likely
    : FIT.possible;
}

function entriesOf(lines: readonly Row[]): Entry[] {
  const pairs = lines.map(paired);
  const bare = headingCleaner(pairs.map(({ cells: [label = ''] }) => label));
  return pairs.map((row) => {
    const [label = '', text] = row.cells;
    if (text === undefined) return entryOf(row);
    const entry = entryOf({ line: row.line, cells: [text] });
    return Object.assign(entry, { category: bare(label), categoryWas: label });
  });
}
