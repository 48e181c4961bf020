/** What a live region says, for a screen reader. */
import type { Options } from '../../engine/options.ts';
import type { Run } from '../../engine/run.ts';

export type Passage = [heading: string, lines: string[]];

/** Puts the screen into words from the view alone, so that it cannot give away a hidden letter. */
export type Transcribe = (view: unknown, options: Options) => Passage[];

export function transcriptOf(run: Run, transcribe: Transcribe): Passage[] {
  return transcribe(run.view(), run.options).filter(([, lines]) => lines.length > 0);
}

export class Narrator {
  readonly element = Object.assign(document.createElement('p'), {
    className: 'unseen',
    role: 'status',
    ariaLive: 'polite',
  });

  private readonly unsaid: string[] = [];

  /** All that happens before the page is next drawn is said together, so that none of it is lost. */
  say(words: string): void {
    if (words === '' || this.unsaid.push(words) > 1) return;
    queueMicrotask(() => {
      const news = this.unsaid.splice(0).map(asSentence).join(' ');
      // A live region keeps quiet unless its text differs.
      this.element.textContent = this.element.textContent === news ? `${news} ` : news;
    });
  }
}

/** Without a stop, a screen reader runs one thing into the next. */
function asSentence(words: string): string {
  return /[.,:!?]$/.test(words) ? words : `${words}.`;
}
