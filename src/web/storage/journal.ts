/** Stores a session move by move, at a cost that does not grow with its length. */
import type { RecordedDisk } from '../../engine/disk.ts';
import type { Run } from '../../engine/run.ts';
import { MOVES_A_PAGE, store } from './database.ts';

export class Journal {
  private run: Run | undefined;
  private openings = 0;

  constructor(
    readonly id: string,
    /** Whether the session came from a recording, and so keeps to its own copy of the disk. */
    readonly borrowed: boolean,
    private disk?: RecordedDisk,
    private storedMoves = 0,
  ) {}

  /** Brings the stored session up to date with a run, which after an undo is a new and shorter one. */
  note(run: Run): void {
    const { id, borrowed } = this;
    const { game, moves, disk } = run;
    if (game.drive && (run !== this.run || disk.opened.length !== this.openings)) {
      // A file that a recording brought with it is kept, even if this run has yet to open it.
      const brought = Object.entries(this.disk ?? {}).filter(([, { data }]) => data !== undefined);
      this.disk = { ...disk.record().disk, ...Object.fromEntries(brought) };
      store('startingDisks', id, this.disk);
    }
    for (
      let page = Math.floor(this.storedMoves / MOVES_A_PAGE);
      page * MOVES_A_PAGE < moves.length;
      page++
    ) {
      store('moves', [id, page], moves.slice(page * MOVES_A_PAGE, (page + 1) * MOVES_A_PAGE));
    }
    const outcome = game.outcome(run.view());
    store('sessions', id, {
      id,
      borrowed,
      heading: run.heading(),
      moves: moves.length,
      end: run.end(),
      outcome,
      savedAt: Date.now(),
    });
    this.run = run;
    this.openings = disk.opened.length;
    this.storedMoves = moves.length;
  }

  isBehind(run: Run): boolean {
    return run.moves.length !== this.storedMoves;
  }
}
