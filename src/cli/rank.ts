import { basename } from 'node:path';
import {
  finishOf,
  rank,
  rankingAsCsv,
  type Submission,
  type Ranking,
} from '../contests/ranking.ts';
import { recordingsIn } from '../formats/link.ts';
import { findGame } from '../games/find.ts';
import { DIVERGED, reasonFor } from './failure.ts';
import { print } from './printing.ts';
import { bytesOf, nameOf } from './source.ts';

export interface RankOptions {
  json?: boolean;
  csv?: boolean;
}

export async function rankFiles(sources: string[], { json, csv }: RankOptions): Promise<void> {
  const entries: Submission[] = [];
  for (const source of sources) entries.push(...(await entriesIn(source)));
  const ranking = rank(entries);
  const refused = ranking.refused.map(({ file, reason }) => ({ file, reason }));
  const rows = ranking.rows.map(({ place, finish: { name, score } }) => ({ place, name, score }));

  if (json) print(JSON.stringify({ rows, refused }));
  else if (csv) process.stdout.write(rankingAsCsv(ranking));
  else if (rows.length > 0) print(tableOf(ranking));
  if (!json) for (const { file, reason } of refused) console.error(`${file}: ${reason}`);
  if (refused.length > 0) process.exitCode ??= DIVERGED;
}

async function entriesIn(source: string): Promise<Submission[]> {
  const file = nameOf(source);
  try {
    const readers = recordingsIn(await bytesOf(source), findGame);
    const entries: Submission[] = [];
    for (const [index, read] of readers.entries()) {
      const label = readers.length > 1 ? `${file}, link ${index + 1}` : file;
      try {
        const recording = await read();
        const called = label === source || readers.length > 1 ? basename(label) : label;
        entries.push({
          file: label,
          finish: finishOf(findGame(recording.game), recording, called),
        });
      } catch (error) {
        entries.push({ file: label, reason: reasonFor(error) });
      }
    }
    return entries;
  } catch (error) {
    return [{ file, reason: reasonFor(error) }];
  }
}

function tableOf({ rows }: Ranking<Submission>): string {
  const widest = (texts: string[]): number =>
    texts.reduce((most, { length }) => Math.max(most, length), 0);
  const places = String(rows.length).length;
  const scores = widest(rows.map(({ finish }) => finish.shown));
  return rows
    .map(
      ({ place, finish }) =>
        `${String(place).padStart(places)}. ${finish.shown.padStart(scores)}  ${finish.name}`,
    )
    .join('\n');
}
