/** The stored sessions, and those of them that this tab has open. */
import * as v from 'valibot';
import type { Files } from '../../engine/disk.ts';
import { playingThrough } from '../../engine/playback.ts';
import { slowly, type Progress } from '../../engine/work.ts';
import { checkRecording, type Recording } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import type { Context } from './context.ts';
import { rowsOf, setAside, type Write, type WriteResult } from './database.ts';
import type { StoredDisk } from './disk.ts';
import { Journal, type Origin, type StorableGame } from './journal.ts';
import {
  claimKey,
  nextClaim,
  moveWrites,
  readSession,
  removalOf,
  SessionRow,
} from './session-rows.ts';
import type { StoredSession } from './session-rows.ts';

const MOST_PLAYED = 50;
const MOST_FRESH = 30;

export class Sessions {
  /** The one on the screen, and any whose moves storage has refused. */
  private readonly journals = new Set<Journal>();

  constructor(
    private readonly context: Context,
    private readonly diskOf: (game: StorableGame) => StoredDisk | undefined,
  ) {}

  /** The latest first. */
  async list(): Promise<SessionRow[]> {
    const { database } = this.context;
    const stored = (await database.read((reading) => rowsOf(reading, 'sessions'))) ?? [];
    const rows = new Map<string, SessionRow>();
    const damaged: Write[] = [];
    for (const [key, row] of stored) {
      if (v.is(SessionRow, row) && row.id === key) rows.set(key, row);
      else damaged.push(...setAside('sessions', key, row));
    }
    if (damaged.length > 0 && (await database.write(() => damaged)) === 'stored')
      this.context.emit({ kind: 'set aside', store: 'sessions' });
    for (const journal of this.journals)
      if (!journal.isSaved && !journal.hasMoved) rows.set(journal.id, journal.row);
    return [...rows.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  begin(game: StorableGame, run: Run, origin: Origin): Journal {
    return this.hold(new Journal(this.context, game, this.diskOf(game), run, origin));
  }

  /** Takes a session, from another tab if need be. Throws an `InputError` for one that is damaged. */
  async open(
    game: StorableGame,
    id: string,
    origin: Origin,
    /** These stand in for the files that it began with, if those were not kept. */
    files?: Files,
    progress?: Progress,
  ): Promise<Journal | undefined> {
    const held = this.held(id);
    await held?.save();
    if (held && !held.hasMoved) return held;

    const { database } = this.context;
    let [stored, claim] = [undefined as StoredSession | undefined, 0];
    const result = await database.write(async (transaction) => {
      [stored, claim] = await Promise.all([
        readSession(transaction, id),
        nextClaim(transaction, id),
      ]);
      return stored ? [{ store: 'claims', key: claimKey(id, claim), value: true }] : [];
    });
    if (!stored) return undefined;
    const recording = checkRecording(stored.recording);
    const run = await slowly(playingThrough(game.game, recording, stored.files ?? files), progress);
    if (result === 'stored') this.context.broadcast({ kind: 'claimed', id, claim });
    const taken = { id, claim: result === 'stored' ? claim : undefined };
    return this.hold(new Journal(this.context, game, this.diskOf(game), run, origin, taken));
  }

  /** Stores sessions from a backup, but none whose id is in use. */
  async restore(
    sessions: readonly { row: SessionRow; recording: Recording }[],
  ): Promise<WriteResult> {
    const result = await this.context.database.write(async (transaction) => {
      const taken = await transaction.objectStore('sessions').getAllKeys();
      return sessions
        .filter(({ row }) => !taken.includes(row.id))
        .flatMap(({ row, recording: { moves, disk } }): Write[] => [
          { store: 'sessions', key: row.id, value: { ...row, isRestored: true } },
          { store: 'startingDisks', key: row.id, value: disk },
          ...moveWrites(row.id, moves),
        ]);
    });
    this.context.emit({ kind: 'changed', store: 'sessions' });
    return result;
  }

  /** Reads a session without taking it. */
  async recordingOf(id: string): Promise<Recording> {
    const held = this.held(id)?.run.recording();
    const stored = held
      ? undefined
      : await this.context.database.read((reading) => readSession(reading, id));
    return held ?? checkRecording(stored?.recording);
  }

  /** Lets go of all but one, as soon as they are stored. */
  async keepOnly(isKept: (journal: Journal) => boolean): Promise<void> {
    for (const journal of [...this.journals]) {
      if (isKept(journal)) continue;
      if (!journal.isSaved) await journal.save();
      if (isKept(journal) || !(journal.isSaved || journal.hasMoved)) continue;
      journal.close();
      this.journals.delete(journal);
    }
  }

  async saveUnsaved(): Promise<void> {
    for (const journal of [...this.journals])
      if (!journal.isSaved && !journal.hasMoved) await journal.save();
  }

  hearOfClaim(id: string, claim: number): void {
    this.held(id)?.hearOfClaim(claim);
  }

  fileNotKept(id: string, name: string): void {
    const journal = this.held(id);
    if (journal) journal.hasUnkeptFile = true;
    journal?.run.fileNotKept(name);
  }

  /** Drops the oldest sessions, but never the last of any kind in any game. */
  async prune(): Promise<void> {
    await this.context.database.write(async (transaction) => {
      const rows = (await rowsOf(transaction, 'sessions'))
        .flatMap(([, row]) => (v.is(SessionRow, row) && !row.isRestored ? [row] : []))
        .sort((a, b) => b.savedAt - a.savedAt);
      const played = rows.filter((row) => row.phase !== 'fresh');
      const isLastOfKind = (row: SessionRow): boolean =>
        row ===
        played.find(({ heading, kind }) => heading.game === row.heading.game && kind === row.kind);
      const spent = [
        ...played.slice(MOST_PLAYED).filter((row) => !isLastOfKind(row)),
        ...rows.filter((row) => row.phase === 'fresh').slice(MOST_FRESH),
      ].filter(({ id }) => !this.held(id));
      return (await Promise.all(spent.map(({ id }) => removalOf(transaction, id)))).flat();
    });
  }

  private hold(journal: Journal): Journal {
    this.journals.add(journal);
    void journal.save();
    return journal;
  }

  private held(id: string): Journal | undefined {
    return [...this.journals].findLast((journal) => journal.id === id && !journal.hasMoved);
  }
}
