/** From pasted text and files to stored results, each in its own contest. */
import { finishOf, withScore } from '../../../contests/finish.ts';
import { errorMessageOf } from '../../../engine/errors.ts';
import { Playback } from '../../../engine/playback.ts';
import type { Recording } from '../../../engine/recording.ts';
import { LARGEST_FILE, recordingsIn, type FindGame } from '../../../formats/link.ts';
import { readList } from '../../../puzzles/list.ts';
import { findGame, loadGame } from '../../games/cards.ts';
import { StoredContest } from '../../session/contest-results.ts';
import { contestId, isHomework } from '../../session/contest.ts';
import { storedResultOf, withResults } from '../../store/contests.ts';
import type { StoredResult } from '../../store/rows.ts';
import type { Store } from '../../store/store.ts';
import { readUpTo } from '../../widgets/upload.ts';
import { keepSetList, listFinder } from './set-lists.ts';

export type Source = readonly File[] | string | Recording;

export interface Collected {
  /** Each contest that had a result among them, new or not. */
  contests: Arrival[];
  /** The sources that gave no result, by the reason. */
  refused: Map<string, string[]>;
}

export interface Arrival {
  contest: StoredContest;
  added: StoredResult[];
  /** Those that had been taken out of its table, and so stay out. */
  removed: StoredResult[];
}

type Reader = [label: string, read: () => Promise<Recording>];

/** The page is drawn, and `onProgress` called, after each stretch of this long. */
const SLICE_MS = 50;

export async function collect(
  store: Store,
  source: Source,
  onProgress?: (done: number, all: number) => void,
): Promise<Collected> {
  const readers = await readersOf(source, store);
  const seeds = new Set([...(await store.lists.load()).values()].map((list) => list.contestSeed));
  const found = new Map<string, { contest: StoredContest; results: Map<string, StoredResult> }>();
  const refused = new Map<string, string[]>();
  const take = async ([label, read]: Reader): Promise<void> => {
    const recording = await read();
    const game = await loadGame(recording.game);
    const finish = finishOf(game.module.game, recording, label);
    const contest = new StoredContest(store, game.module.game, await contestId(game, finish.terms));
    const results = found.get(contest.key)?.results ?? new Map<string, StoredResult>();
    if (results.size === 0 && (isHomework(recording) || seeds.has(recording.seed))) {
      const dealt = new Playback(game.module.game, recording).run.dealt();
      if (dealt?.file.endsWith('.LST')) await keepSetList(store, contest, readList(dealt.bytes));
    }
    if (!results.get(finish.identity)?.finish.isNamed)
      results.set(finish.identity, storedResultOf(finish, recording));
    found.set(contest.key, { contest, results });
  };

  let drawnAt = performance.now();
  for (const [index, reader] of readers.entries()) {
    const reason = await errorMessageOf(() => take(reader));
    if (reason) refused.set(reason, [...(refused.get(reason) ?? []), reader[0]]);
    if (performance.now() - drawnAt < SLICE_MS) continue;
    onProgress?.(index + 1, readers.length);
    await new Promise((resolve) => setTimeout(resolve));
    drawnAt = performance.now();
  }
  const contests = [...found.values()].map(({ contest, results }) => keep(contest, results));
  return { contests: await Promise.all(contests), refused };
}

async function keep(contest: StoredContest, results: Map<string, StoredResult>): Promise<Arrival> {
  const before = await contest.load();
  const known = new Set(before.results.map(({ finish }) => finish.identity));
  const all = [...results.values()];
  const removed = all.filter(({ finish }) => before.removed.includes(finish.identity));
  const wanted = all.filter((result) => !removed.includes(result));
  await contest.update((row) => withResults(row, wanted));
  return { contest, removed, added: wanted.filter(({ finish }) => !known.has(finish.identity)) };
}

async function readersOf(source: Source, store: Store): Promise<Reader[]> {
  const findList = listFinder(store);
  const findScored: FindGame = async (id) => withScore(await findGame(id));
  if (typeof source === 'string') {
    const all = recordingsIn(new TextEncoder().encode(source), findScored, findList);
    return all.map((read, index) => [`Link ${index + 1}`, read]);
  }
  if ('moves' in source) return [['The link', () => Promise.resolve(source)]];
  const readers: Reader[] = [];
  for (const file of source) {
    const all = recordingsIn(await readUpTo(file, LARGEST_FILE), findScored, findList);
    all.forEach((read, index) =>
      readers.push([all.length > 1 ? `${file.name}, link ${index + 1}` : file.name, read]),
    );
  }
  return readers;
}
