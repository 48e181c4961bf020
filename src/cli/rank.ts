import { basename } from 'node:path';
import { finishOf, solvedIn } from '../contests/finish.ts';
import { rank, scoresAsCsv, type Measure, type Row, type Submission } from '../contests/ranking.ts';
import { wordsAsCsv } from '../contests/word-table.ts';
import { InputError } from '../engine/errors.ts';
import { isLink, linksIn, LIST_FRAGMENT } from '../formats/link-text.ts';
import { readListLink, recordingsIn } from '../formats/link.ts';
import { findGame } from '../games/find.ts';
import { fingerprintOf } from '../puzzles/fingerprint.ts';
import { readList, type List } from '../puzzles/list.ts';
import { DIVERGED, Failure, reasonFor } from './failure.ts';
import { print } from './stdout.ts';
import { bytesOf, isListFile, nameOf } from './source.ts';

export interface RankOptions {
  by: Measure;
  json?: boolean;
  csv?: boolean;
}

type Lists = Map<string, List>;

export async function rankFiles(sources: string[], { by, json, csv }: RankOptions): Promise<void> {
  // Every list is found before any result is read, so the order of the files does not matter.
  const lists: Lists = new Map();
  const submissions: Submission[] = [];
  const readers: (() => Promise<Submission>)[] = [];
  for (const source of sources) readers.push(...(await readersOf(source, lists)));
  for (const read of readers) submissions.push(await read());

  const { rows, refused } = rank(submissions, by);
  if (by === 'words' && rows[0]?.finish.words.length === 0)
    throw new Failure('--by words', new InputError(`${rows[0].finish.terms.game} has no words.`));
  const reasons = refused.map(({ file, reason }) => ({ file, reason }));
  if (json) print(JSON.stringify({ rows: rows.map((row) => asJson(row, by)), refused: reasons }));
  else if (csv) process.stdout.write(by === 'words' ? wordsAsCsv(rows) : scoresAsCsv(rows));
  else if (rows.length > 0) print(tableOf(rows, by));
  if (!json) for (const { file, reason } of reasons) console.error(`${file}: ${reason}`);
  if (reasons.length > 0) process.exitCode ??= DIVERGED;
}

/** Adds a source's lists to `lists`, and gives a way to read each of its results. */
async function readersOf(source: string, lists: Lists): Promise<(() => Promise<Submission>)[]> {
  const file = nameOf(source);
  const refusals: Submission[] = [];
  const add = (read: () => List): void => {
    try {
      const list = read();
      lists.set(fingerprintOf(list), list);
    } catch (error) {
      refusals.push({ file, reason: reasonFor(error) });
    }
  };
  let recordings: ReturnType<typeof recordingsIn> = [];
  try {
    const bytes = await bytesOf(source);
    const text = new TextDecoder().decode(bytes);
    const listLinks = linksIn(text, [LIST_FRAGMENT]);
    for (const link of listLinks) add(() => readListLink(link));
    if (listLinks.length === 0 && isListFile(source, text)) add(() => readList(bytes));
    else if (listLinks.length === 0 || isLink(text))
      recordings = recordingsIn(bytes, findGame, (fingerprint) => lists.get(fingerprint));
  } catch (error) {
    refusals.push({ file, reason: reasonFor(error) });
  }
  const areSeveral = recordings.length > 1;
  return [
    ...refusals.map((refusal) => () => Promise.resolve(refusal)),
    ...recordings.map((read, index) => async () => {
      const label = areSeveral ? `${file}, link ${index + 1}` : file;
      const called = label === source || areSeveral ? basename(label) : label;
      try {
        const recording = await read();
        return { file: label, finish: finishOf(findGame(recording.game), recording, called) };
      } catch (error) {
        return { file: label, reason: reasonFor(error) };
      }
    }),
  ];
}

function asJson({ place, attempt, finish }: Row, by: Measure): object {
  const { name, score } = finish;
  const words = finish.words.map(({ text, solved, wrong }) => ({ text, solved, wrong }));
  return {
    place,
    name,
    score,
    ...(attempt > 1 && { attempt }),
    ...(by === 'words' && { solved: solvedIn(finish), words }),
  };
}

function tableOf(rows: readonly Row[], by: Measure): string {
  const figures = rows.map(({ finish }) =>
    by === 'words' ? `${solvedIn(finish)} of ${finish.outOf}` : finish.shown,
  );
  const width = figures.reduce((most, { length }) => Math.max(most, length), 0);
  return rows
    .map(({ place, attempt, finish: { name } }, index) => {
      const number = String(place).padStart(String(rows.length).length);
      const line = `${number}. ${figures[index]?.padStart(width)}  ${name}`;
      return attempt > 1 ? `${line} (try ${attempt})` : line;
    })
    .join('\n');
}
