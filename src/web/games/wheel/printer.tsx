import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { download } from '../../download.ts';
import './printer.css';

/** Prints the paper alone: a style sheet for print hides the rest of the page. */
function printPaper(paper: string): void {
  const sheet = Object.assign(document.createElement('pre'), {
    className: 'printout',
    textContent: paper,
  });
  document.body.append(sheet);
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}

export function Printer({ paper }: { paper: string }): VNode {
  const roll = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => roll.current?.scrollTo(0, roll.current.scrollHeight), [paper]);
  return (
    <section class="panel" aria-label="Printer">
      <div class="fanfold" ref={roll} tabIndex={0} role="log" aria-label="Paper">
        <pre>{paper}</pre>
      </div>
      <div class="actions">
        <button onClick={() => printPaper(paper)}>Print…</button>
        <button onClick={() => download('printout.txt', [paper], 'text/plain')}>
          Save as text
        </button>
      </div>
    </section>
  );
}
