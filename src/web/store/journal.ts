/** Stores a session move by move, at a cost that does not grow with its length. */
import { TIMEOUT } from '../../engine/controls.ts';
import { areSameBytes, type Files } from '../../engine/disk.ts';
import type { Game } from '../../engine/game.ts';
import type { Run } from '../../engine/run.ts';
import type { Context } from './context.ts';
import type { Write } from './database.ts';
import { changeWrite } from './disk-rows.ts';
import type { StoredDisk } from './disk.ts';
import { without, type DiskRules, type FileChange } from './file-changes.ts';
import { newId } from './ids.ts';
import { claimKey, filesKey, moveWrites, type Phase, type SessionRow } from './session-rows.ts';

/** How a run stands, for Recent and the chooser. */
export interface Summary {
  phase: Exclude<Phase, 'fresh'>;
  place?: string;
  outcome: string;
}

/** What the store must be told about a game. */
export interface StorableGame {
  game: Game;
  summarise(run: Run): Summary;
  disk?: { rules: DiskRules };
}

export interface Origin extends Pick<SessionRow, 'kind' | 'deal' | 'seeded'> {
  /** Whether its scores enter the top ten on disk A:. */
  keepsScores: boolean;
}

/** For a session that is already stored. It has no claim if storage refused to take one. */
interface Claim {
  id: string;
  claim: number | undefined;
}

/** As much as one write holds. */
interface Extent {
  run: Run;
  moves: number;
  openings: number;
  changes: number;
}

/** How often the place of a program that runs by itself is stored. */
const RUNNING_SAVE_TICKS = 250;

export class Journal {
  id: string;
  /** Whether another tab has taken the session. */
  hasMoved = false;
  /** Whether another session has carried on from this one, which is then no longer under way. */
  isSuperseded = false;
  /** Whether disk A: had no room for the last file that the run wrote. */
  hasUnkeptFile = false;

  private claim: number;
  private isClaimed: boolean;
  /** What storage is known to hold. Each write has all that follows, so none depends on another. */
  private stored: { moves: number; openings?: number };
  /** The run's files, as they were at the last change that was noted. */
  private filesNoted: Files;
  private hasNewFiles = false;
  private changesNoted = 0;
  private unstored: FileChange[] = [];
  private unmerged: FileChange[] = [];
  private merges = 0;
  private due: Promise<void> | undefined;
  private stopObserving: () => void;

  constructor(
    private readonly context: Context,
    private readonly game: StorableGame,
    private readonly disk: StoredDisk | undefined,
    public run: Run,
    readonly origin: Origin,
    stored?: Claim,
  ) {
    this.id = stored?.id ?? newId();
    this.claim = stored?.claim ?? 0;
    this.isClaimed = !stored || stored.claim !== undefined;
    this.stored = { moves: stored ? run.moves.length : 0 };
    this.filesNoted = run.disk.files();
    this.stopObserving = this.observe();
  }

  /** Whether storage has every move. */
  get isSaved(): boolean {
    return (
      (this.stored.openings !== undefined || !this.isClaimed) &&
      this.stored.moves === this.run.moves.length
    );
  }

  /** Whether all that the run has written has reached disk A:. */
  get isMerged(): boolean {
    return !this.hasNewFiles && this.unmerged.length + this.merges === 0 && !this.hasUnkeptFile;
  }

  get row(): SessionRow {
    const { id, run } = this;
    const { kind, deal, seeded } = this.origin;
    return {
      id,
      kind,
      deal,
      seeded,
      hasResult: run.result() !== null,
      heading: { ...run.heading() },
      moves: run.moves.length,
      end: run.end(),
      savedAt: Date.now(),
      ...this.game.summarise(run),
      ...(this.isSuperseded && { phase: 'idle', place: undefined }),
      ...(!this.hasMoveFrom(0) && { phase: 'fresh' }),
    };
  }

  /** After an undo the session has a new and shorter run. */
  replaceRun(run: Run): void {
    this.stopObserving();
    this.run = run;
    this.stored = { moves: Math.min(this.stored.moves, run.moves.length) };
    this.stopObserving = this.observe();
    void this.save();
  }

  /** All that happens in one task is stored in one write. */
  save(): Promise<void> {
    return (this.due ??= Promise.resolve().then(() => {
      this.due = undefined;
      return this.write();
    }));
  }

  hearOfClaim(claim: number): void {
    // The write is refused, and finds out whether any move is left over.
    if (claim > this.claim) void this.save();
  }

  close(): void {
    this.stopObserving();
  }

  private observe(): () => void {
    const { run } = this;
    let savedAt = run.tick;
    return run.observe({
      // Without a stored disk, what a run writes is its own, and its moves write it again.
      cue: ({ kind }) => (this.hasNewFiles ||= kind === 'file' && !!this.disk),
      changed: () => {
        // A pause that only follows another changes nothing that would be lost.
        const isDue = run.endsAt === Infinity || run.tick >= savedAt + RUNNING_SAVE_TICKS;
        if (!(run.prompt && isDue) && !this.hasNewFiles && this.isSaved) return;
        savedAt = run.tick;
        void this.save();
      },
    });
  }

  private async write(): Promise<void> {
    if (!this.isClaimed && !this.hasMoveFrom(this.stored.moves)) return;
    if (!this.isClaimed) this.becomeCopy();
    const { id, context } = this;
    let extent = undefined as Extent | undefined;
    const result = await context.database.write(() => {
      this.noteFileChange();
      if (id !== this.id) return [];
      extent = this.extent();
      return this.writes();
    });
    if (result === 'stored' && extent) this.confirm(id, extent);
    if (result === 'refused' && id === this.id) this.giveUp();
    if (id !== this.id) await this.save();
    else if (result !== 'refused') await this.mergeFileChanges();
  }

  private noteFileChange(): void {
    if (!this.hasNewFiles) return;
    const [before, after] = [this.filesNoted, this.run.disk.files()];
    const same = Object.keys(after).filter((name) => areSameBytes(before[name], after[name]));
    const change: FileChange = {
      id: this.id,
      serial: [this.claim, ++this.changesNoted],
      keepsScores: this.origin.keepsScores,
      games: this.run.results().length,
      before: without(before, ...same),
      after: without(after, ...same),
    };
    this.unmerged.push(change);
    this.unstored.push(change);
    [this.filesNoted, this.hasNewFiles] = [after, false];
  }

  private async mergeFileChanges(): Promise<void> {
    this.noteFileChange();
    const changes = this.unmerged.splice(0);
    if (changes.length === 0) return;
    this.merges += 1;
    this.hasUnkeptFile = false;
    const result = await this.disk?.change(...changes);
    this.merges -= 1;
    this.context.emit({ kind: 'changed', store: 'disk' });
    if (result === 'stored') return;
    for (const name of changes.flatMap(({ after }) => Object.keys(after)))
      this.run.fileNotKept(name);
  }

  private confirm(id: string, extent: Extent): void {
    if (id !== this.id) return;
    if (extent.run === this.run) this.stored = extent;
    if (this.hasMoveFrom(0)) this.context.emit({ kind: 'saved' });
    this.unstored = this.unstored.filter(({ serial }) => serial[1] > extent.changes);
  }

  /** Another tab has the session. Any moves that it lacks go on here as a session of their own. */
  private giveUp(): void {
    this.hasMoved = !this.hasMoveFrom(this.stored.moves);
    if (!this.hasMoved) this.becomeCopy();
    this.context.emit({ kind: 'changed' });
  }

  private becomeCopy(): void {
    const [from, to, wasTaken] = [this.id, newId(), this.isClaimed];
    [this.id, this.claim, this.isClaimed, this.stored] = [to, 0, true, { moves: 0 }];
    this.unmerged = this.unmerged.map((change) => ({
      ...change,
      id: to,
      serial: [0, change.serial[1]],
    }));
    this.unstored = [...this.unmerged];
    this.context.emit({ kind: 'copied', from, to, wasTaken });
  }

  /** Whether the player, and not the clock, has made a move since so many. */
  private hasMoveFrom(count: number): boolean {
    return this.run.moves.findLastIndex(([, action]) => action !== TIMEOUT) >= count;
  }

  private extent(): Extent {
    const { run } = this;
    return {
      run,
      moves: run.moves.length,
      openings: run.disk.opened.length,
      changes: this.changesNoted,
    };
  }

  private writes(): Write[] {
    const { id, stored } = this;
    const { game, moves, disk } = this.run;
    const writes: Write[] = [
      { store: 'claims', guard: claimKey(id, this.claim + 1) },
      { store: 'sessions', key: id, value: this.row },
      ...this.unstored.map(changeWrite),
      ...moveWrites(id, moves, stored.moves),
    ];
    if (!game.drive || stored.openings === disk.opened.length) return writes;
    if (stored.openings === undefined)
      writes.push({ store: 'startingDisks', key: filesKey(id), value: disk.startingFiles() });
    return [...writes, { store: 'startingDisks', key: id, value: disk.record().disk }];
  }
}
