/** What the page's live region says, for a screen reader. */
import { signal } from '@preact/signals';
import type { Passage } from './games/card.ts';
import { showing, type Table } from './state.ts';

export const narration = signal('');

const unsaid: string[] = [];

/** All that happens before the page is next drawn is said together, so that none of it is lost. */
export function narrate(words: string): void {
  if (words === '' || unsaid.push(words) > 1) return;
  queueMicrotask(() => {
    const news = unsaid.splice(0).map(asSentence).join(' ');
    // A live region keeps quiet unless its text differs.
    narration.value = narration.peek() === news ? `${news} ` : news;
  });
}

export function transcriptOf({ page, run }: Table): Passage[] {
  const passages = page.transcribe({ view: run.view(), options: run.options });
  return passages.filter(([, lines]) => lines.length > 0);
}

export function readScreen(): void {
  const table = showing.peek();
  for (const words of table ? transcriptOf(table).flat(2) : []) narrate(words);
}

/** Without a stop, a screen reader runs one thing into the next. */
function asSentence(words: string): string {
  return /[.,:!?]$/.test(words) ? words : `${words}.`;
}
