/** Reading back the sessions that journals have stored. */
import type { Move } from '../../engine/recording.ts';
import { database, MOVES_A_PAGE, store, type StoredSession } from './database.ts';

const MOST_SESSIONS = 50;

/** The latest first. */
export async function storedSessions(): Promise<StoredSession[]> {
  const sessions = (await (await database)?.getAll('sessions')) ?? [];
  return sessions.sort((a, b) => b.savedAt - a.savedAt);
}

/** A game's own session in progress is the last of its own that was played. */
export function inProgress(
  sessions: readonly StoredSession[],
  game: string,
): StoredSession | undefined {
  return sessions.find(({ heading, borrowed }) => heading.game === game && !borrowed);
}

/** As JSON that is still to be checked. If a write failed on the way, it ends before the gap. */
export async function recordingOf({
  id,
  heading,
  moves: count,
  end,
}: StoredSession): Promise<object> {
  const open = await database;
  const [pages = [], disk] = await Promise.all([
    open?.getAll('moves', pagesOf(id)),
    open?.get('startingDisks', id),
  ]);
  const short = pages.findIndex(({ length }) => length < MOVES_A_PAGE);
  const moves: Move[] = (short < 0 ? pages : pages.slice(0, short + 1)).flat().slice(0, count);
  return {
    ...heading,
    ...(disk && { disk }),
    moves,
    end: moves.length === count ? end : { busy: 0 },
  };
}

/** Drops the oldest sessions and those that nobody played, but never one that is in progress. */
export async function pruneSessions(keptId: string): Promise<void> {
  const sessions = await storedSessions();
  sessions.forEach((session, age) => {
    const { id, moves, heading } = session;
    const spent = age >= MOST_SESSIONS || moves === 0;
    if (!spent || id === keptId || session === inProgress(sessions, heading.game)) return;
    store('sessions', id, undefined);
    store('startingDisks', id, undefined);
    store('moves', pagesOf(id), undefined);
  });
}

function pagesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
