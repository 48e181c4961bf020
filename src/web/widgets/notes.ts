import { signal } from '@preact/signals';
import { errorMessageOf } from '../../engine/errors.ts';

export interface Note {
  words: string;
  action?: { label: string; run: () => unknown };
  /** A note with a topic lasts until it is dismissed or withdrawn. Any other goes at the next move. */
  topic?: string;
  /** It cannot be dismissed, since its action is the only way on. */
  isFixed?: boolean;
  /** From 0 to 1, for work that is under way. */
  progress?: number;
  onDismiss?: () => void;
}

const MOST_PASSING = 3;
const UNDO = 'undo';

/** Messages for the user. They are shown in the open dialog, or else over the page. */
export class Notes {
  readonly shown = signal<readonly Note[]>([]);

  private undoStack: Note[] = [];

  add(note: Note): void {
    const others = this.shown
      .peek()
      .filter(({ topic, words }) => (topic ?? words) !== (note.topic ?? note.words));
    const oldest = others.filter(({ topic }) => !topic).at(-MOST_PASSING);
    this.shown.value = [...others.filter((each) => each !== oldest), note];
  }

  /** The offers stack up: taking the latest brings back the one before. */
  offerUndo(words: string, undo: () => unknown, label = 'Undo'): void {
    const run = async (): Promise<void> => {
      this.setUndoStack(this.undoStack.slice(0, -1));
      await undo();
    };
    const onDismiss = (): void => this.setUndoStack([]);
    this.setUndoStack([
      ...this.undoStack,
      { topic: UNDO, words, action: { label, run }, onDismiss },
    ]);
  }

  dismiss(note: Note): void {
    this.keep((each) => each !== note);
    note.onDismiss?.();
  }

  withdraw(topic: string): void {
    this.keep((note) => note.topic !== topic);
  }

  /** Takes a note's action. A passing note goes at once, so that it cannot be taken twice. */
  act(note: Note): Promise<void> {
    if (!note.topic) this.dismiss(note);
    return this.attempt(() => note.action?.run());
  }

  clearPassing(): void {
    this.keep(({ topic }) => topic !== undefined);
    this.setUndoStack([]);
  }

  /** Clears those passing notes that only tell, and offer nothing. */
  clearMessages(): void {
    this.keep(({ topic, action }) => (topic ?? action) !== undefined);
  }

  /** Does some work. If it refuses its input, the reason is shown and the rest of the page goes on. */
  async attempt(work: () => unknown, subject?: string): Promise<void> {
    const words = await errorMessageOf(work, subject);
    if (words !== undefined) this.add({ words });
  }

  private setUndoStack(stack: Note[]): void {
    this.undoStack = stack;
    const latest = stack.at(-1);
    if (latest) this.add(latest);
    else this.withdraw(UNDO);
  }

  private keep(isKept: (note: Note) => boolean): void {
    if (!this.shown.peek().every(isKept)) this.shown.value = this.shown.peek().filter(isKept);
  }
}
