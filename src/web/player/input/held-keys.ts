/** The keys that are held down for a running program, and by whom. */
import { DOWN, UP, type Action } from '../../../engine/controls.ts';
import type { Move } from '../../../engine/recording.ts';

/** A program looks only now and then, and would miss a tap that was shorter than any on a rubber key. */
const SHORTEST_MS = 80;

export class HeldKeys {
  private readonly held = new Map<string, { key: string; since: number; isLetGo?: boolean }>();
  /** Those that have been let go of, and that the machine has not yet been told about. */
  private readonly due = new Set<string>();

  /** `move` returns whether the move was taken. */
  constructor(private readonly move: (action: Action) => boolean) {}

  get holders(): string[] {
    return [...this.held.keys()];
  }

  /** A run that is resumed or undone may have stopped with keys down, which nobody is holding. */
  reset(moves: readonly Move[]): void {
    this.held.clear();
    this.due.clear();
    for (const [, action] of moves) {
      if (action.startsWith(DOWN)) this.due.add(action.slice(DOWN.length));
      else if (action.startsWith(UP)) this.due.delete(action.slice(UP.length));
    }
  }

  press(key: string, who: string): boolean {
    // A tap that is being drawn out must not mask the next key.
    for (const [holder, each] of this.held)
      if (each.isLetGo || holder === who) this.release(holder);
    this.held.set(who, { key, since: performance.now() });
    return this.move(DOWN + key);
  }

  letGo(who: string): void {
    const press = this.held.get(who);
    if (!press) return;
    press.isLetGo = true;
    const release = (): void => {
      if (this.held.get(who) === press) this.release(who);
    };
    const early = press.since + SHORTEST_MS - performance.now();
    if (early > 0) setTimeout(release, early);
    else release();
  }

  releaseDue(): void {
    for (const key of [...this.due]) if (this.move(UP + key)) this.due.delete(key);
  }

  private release(who: string): void {
    const key = this.held.get(who)?.key;
    this.held.delete(who);
    if (key !== undefined) this.due.add(key);
    this.releaseDue();
  }
}
