/** Changes to a contest's row. Each may be made again, and then changes nothing. */
import type { Finish } from '../../contests/finish.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Contest, StoredResult } from './rows.ts';

export function newContest(addedAt: number): Contest {
  return { addedAt, results: [], players: {}, removed: [] };
}

export function storedResultOf(
  { identity, name, isNamed, score, shown, story, words, outOf }: Finish,
  recording: Recording,
  session?: string,
): StoredResult {
  const finish = { identity, name, isNamed, score, shown, story, words, outOf };
  return { finish, recording, ...(session !== undefined && { session }) };
}

export function localResults({ results }: Contest): StoredResult[] {
  return results.filter(({ session }) => session !== undefined);
}

/** The result of whoever plays here without being asked who they are. */
export function ownResult(contest: Contest): StoredResult | undefined {
  return localResults(contest).find(({ session = '' }) => !(session in contest.players));
}

/** A teacher's answers are kept from whoever else has not finished. */
export function mayShowAnswers(contest: Contest): boolean {
  const { list, isSetHere, playing } = contest;
  return !list || !!isSetHere || (localResults(contest).length > 0 && playing === undefined);
}

/** A game that is there already keeps its place, and its name if it has one. */
export function withResults(contest: Contest, added: readonly StoredResult[]): Contest {
  const results = new Map(contest.results.map((result) => [result.finish.identity, result]));
  for (const result of added) {
    const known = results.get(result.finish.identity) ?? result;
    const { finish } = known.finish.isNamed || !result.finish.isNamed ? known : result;
    const { session = known.session } = result;
    results.set(finish.identity, { ...known, finish, ...(session !== undefined && { session }) });
  }
  const removed = contest.removed.filter((identity) => !results.has(identity));
  return { ...contest, results: [...results.values()], removed };
}

export function withoutResult(contest: Contest, identity: string): Contest {
  return {
    ...contest,
    results: contest.results.filter(({ finish }) => finish.identity !== identity),
    removed: [...new Set([...contest.removed, identity])],
  };
}

/** Those who have played here stay known, or the next pupil would land in one of their games. */
export function withoutTable(contest: Contest | undefined): Contest | undefined {
  const hasPlayers = contest && Object.keys(contest.players).length > 0;
  return hasPlayers ? { ...contest, results: [], isSetHere: false } : undefined;
}

export function renamed(contest: Contest, identity: string, name: string): Contest {
  const players = { ...contest.players };
  const results = contest.results.map((result) => {
    if (result.finish.identity !== identity) return result;
    if (result.session && result.session in players) players[result.session] = name;
    return { ...result, finish: { ...result.finish, name, isNamed: true } };
  });
  return { ...contest, results, players };
}

/** Nothing of `here` is replaced. If both have an own result, the other's counts as one that was sent. */
export function mergedContests(here: Contest | undefined, other: Contest): Contest {
  if (!here) return other;
  const known = new Set(here.results.map(({ finish }) => finish.identity));
  const second = ownResult(here) && ownResult(other);
  const added = other.results
    .filter(({ finish }) => !known.has(finish.identity))
    .map((result) =>
      result === second ? { finish: result.finish, recording: result.recording } : result,
    );
  const merged = { ...withResults(here, added), players: { ...other.players, ...here.players } };
  if (other.list) merged.list ??= other.list;
  if (other.isSetHere) merged.isSetHere = true;
  return merged;
}
