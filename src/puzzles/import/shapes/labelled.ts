import { countTitles } from '../header.ts';
import {
  areCategories,
  isText,
  isUsualCategory,
  meanWords,
  share,
  shareHeaded,
  variety,
} from '../looks.ts';
import { headingCleaner } from '../numbering.ts';
import { LABELS, pairIn, pairingOf } from '../pairs.ts';
import { filledCells, isWide, SAMPLE_ROWS, textIn, type Row } from '../table.ts';
import { entryOf } from './lines.ts';
import { FIT, type Entry, type Reader, type Sample } from './reader.ts';
import { cellsIn, itemised } from './words.ts';

export const labelled: Reader = {
  description: 'a category, a colon and a puzzle on each line',
  fit,
  read(source) {
    const areRows = areLabelledRows(source.rows.slice(0, SAMPLE_ROWS));
    const rows = areRows ? source.rows : source.lines();
    const count = countTitles(areRows ? rows : paired(rows.slice(0, SAMPLE_ROWS)));
    const body = rows.slice(count);
    return {
      entries: areRows ? body.flatMap(entriesIn) : itemised(entriesOf(body)),
      titles: rows.slice(0, count),
    };
  },
};

function fit({ lines, rows, mayBeLines }: Sample): number {
  if (areLabelledRows(rows)) return FIT.clear + 0.25;
  const entries = mayBeLines ? entriesOf(lines).filter(({ category }) => category) : [];
  if (entries.length * 2 <= lines.length) return FIT.none;
  if (entries.length === 1) return itemised(entries) === entries ? FIT.none : FIT.sure;
  const labels = entries.map(({ category = '' }) => category);
  if (itemised(entries) !== entries || share(labels, isUsualCategory) > 0.5) return FIT.sure;
  const hasColons = share(lines, (row) => textIn(row).includes(':')) >= 2 / 3;
  return areCategories(labels) || (hasColons && meanWords(labels) < 1.5)
    ? FIT.likely
    : FIT.possible;
}

/** Whether each row is a different category and then its words, as in `Week 1,cat,dog,hen`. */
function areLabelledRows(all: readonly Row[]): boolean {
  const rows = all.slice(countTitles(all)).map(filledCells);
  const words = rows.flatMap((cells) => cells.slice(1));
  return (
    rows.length > 1 &&
    rows.every(([label = '', ...others]) => others.length > 2 && !label.includes(':')) &&
    variety(rows.map(([label = '']) => label)) === 1 &&
    words.every(isText) &&
    variety(words) > 0.9 &&
    meanWords(words) < 1.5 &&
    shareHeaded(rows) === 1
  );
}

function entriesIn(row: Row): Entry[] {
  const entries = cellsIn([row]);
  const category = isWide(row) ? entries.shift()?.text : '';
  return entries.map((entry) => ({ ...entry, category }));
}

function paired(lines: readonly Row[]): Row[] {
  const pair = pairingOf(lines.map(textIn), LABELS, 0);
  return lines.map((row) => (row.fault ? row : { ...row, cells: pairIn(textIn(row), pair) }));
}

function entriesOf(lines: readonly Row[]): Entry[] {
  const pairs = paired(lines);
  const bare = headingCleaner(pairs.map(({ cells: [label = ''] }) => label));
  return pairs.map((row) => {
    const [label = '', text] = row.cells;
    if (text === undefined) return entryOf(row);
    const entry = entryOf({ line: row.line, cells: [text] });
    return Object.assign(entry, { category: bare(label), categoryWas: label });
  });
}
