/** Pupils by words: who knows which. */
import type { Question, Word } from '../engine/game.ts';
import { recordOf } from '../puzzles/delimited.ts';
import { solvedIn } from './finish.ts';
import type { Row } from './ranking.ts';

export type Mark = 'right' | 'right in the end' | 'missed' | 'not reached';

/** One puzzle. The counts are of first tries. */
export interface Column {
  question: Question;
  /** In each row's `words`. */
  index: number;
  asked: number;
  missed: number;
  /** How many typed a wrong answer, whether or not they then solved it. */
  mistaken: number;
}

/** A practice list longer than this is not of the hardest. */
const MOST_HARDEST = 10;

export function markOf(word: Word | undefined): Mark {
  if (!word) return 'not reached';
  if (!word.solved) return 'missed';
  return word.wrong.length > 0 ? 'right in the end' : 'right';
}

/** Hardest first: by the share who missed it, and then by the share who answered wrongly. */
export function columnsOf(rows: readonly Row[]): Column[] {
  const asked: Question[] = [];
  for (const { finish } of rows) finish.words.forEach((word, index) => (asked[index] ??= word));
  const firstTries = rows.filter(({ attempt }) => attempt === 1);
  const columns = asked.flatMap(({ text, category, clue }, index) => {
    const words = firstTries.flatMap(({ finish }) => finish.words[index] ?? []);
    return {
      question: { text, ...(category && { category }), ...(clue && { clue }) },
      index,
      asked: words.length,
      missed: words.filter(({ solved }) => !solved).length,
      mistaken: words.filter(({ wrong }) => wrong.length > 0).length,
    };
  });
  const share = (column: Column, count: 'missed' | 'mistaken'): number =>
    column[count] / Math.max(1, column.asked);
  return columns.sort(
    (a, b) =>
      share(b, 'missed') - share(a, 'missed') || share(b, 'mistaken') - share(a, 'mistaken'),
  );
}

export function hardestIn(columns: readonly Column[]): Question[] {
  return columns
    .filter(({ missed, mistaken }) => missed + mistaken > 0)
    .slice(0, MOST_HARDEST)
    .map(({ question }) => question);
}

/** A column's text, with its clue or category if another has that text too. */
export function headingsOf(columns: readonly Column[]): string[] {
  const counts = new Map<string, number>();
  for (const { question } of columns)
    counts.set(question.text, (counts.get(question.text) ?? 0) + 1);
  return columns.map(({ question: { text, category, clue = category } }) =>
    clue && counts.get(text) !== 1 ? `${text} (${clue})` : text,
  );
}

/** `missed: GATA; GATTO`. */
export function cellInWords(word: Word | undefined): string {
  return word?.wrong.length ? `${markOf(word)}: ${word.wrong.join('; ')}` : markOf(word);
}

/** Excel reads UTF-8 only after a byte order mark. */
export function wordsAsCsv(rows: readonly Row[]): string {
  const columns = columnsOf(rows);
  const quoted = (...texts: string[]): string => recordOf(...texts).trimEnd();
  const records = rows.map(({ place, attempt, finish }) => {
    const cells = columns.map(({ index }) => cellInWords(finish.words[index]));
    return [place, quoted(finish.name), finish.score, solvedIn(finish), attempt, quoted(...cells)];
  });
  const header = ['place,name,score,solved,attempt', quoted(...headingsOf(columns))];
  return `\ufeff${[header, ...records].map((record) => `${record.join()}\r\n`).join('')}`;
}
