import { signal } from '@preact/signals';
import { refusalOf, type Note } from '../widgets/notice.tsx';

export interface ShownNote extends Note {
  /** A note with a topic lasts until it is dismissed or withdrawn. Any other goes at the next move. */
  topic?: string;
  /** It cannot be dismissed, since its action is the only way on. */
  isFixed?: boolean;
  onDismiss?: () => void;
}

const MOST_PASSING = 3;

/** What the page has to tell the player. */
export class Notes {
  readonly shown = signal<readonly ShownNote[]>([]);

  add(note: ShownNote): void {
    const others = this.shown
      .peek()
      .filter(({ topic, words }) => (topic ?? words) !== (note.topic ?? note.words));
    const oldest = others.filter(({ topic }) => !topic).at(-MOST_PASSING);
    this.shown.value = [...others.filter((each) => each !== oldest), note];
  }

  dismiss(note: ShownNote): void {
    this.keep((each) => each !== note);
    note.onDismiss?.();
  }

  withdraw(topic: string): void {
    this.keep((note) => note.topic !== topic);
  }

  clearPassing(): void {
    this.keep(({ topic }) => topic !== undefined);
  }

  /** Does some work. If it refuses its input, the reason is shown and the rest of the page goes on. */
  async attempt(work: () => unknown, subject?: string): Promise<void> {
    const words = await refusalOf(work, subject);
    if (words !== undefined) this.add({ words });
  }

  private keep(isKept: (note: ShownNote) => boolean): void {
    if (!this.shown.peek().every(isKept)) this.shown.value = this.shown.peek().filter(isKept);
  }
}
