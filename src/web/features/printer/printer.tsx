import type { VNode } from 'preact';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import { printOnly } from '../../widgets/print.tsx';
import { useStore } from '../../widgets/use-store.ts';
import type { Host } from '../host.ts';
import { paperOf } from './paper.ts';
import './printer.css';

function showEnd(paper: HTMLElement | null): void {
  // The dialog has no size until it has been shown.
  requestAnimationFrame(() => paper?.scrollIntoView({ block: 'end' }));
}

export async function openPrinter(host: Host): Promise<void> {
  await paperOf(host.store).load();
  host.openDialog(<Printer host={host} />);
}

function Printer({ host }: { host: Host }): VNode {
  useStore(host.store);
  const paper = paperOf(host.store);
  const { text } = paper.value;
  const tearOff = (): void => {
    paper.change({ text: '' });
    const putBack = (): void => paper.change({ text: text + paper.value.text });
    host.notes.offerUndo('The paper is torn off.', putBack, 'Put it back');
  };
  const footer = (
    <div class="actions">
      <button class="primary" disabled={!text} onClick={() => printOnly(<pre>{text}</pre>)}>
        Print…
      </button>
      <button disabled={!text} onClick={() => download('printout.txt', [text], 'text/plain')}>
        Save as text
      </button>
      <button disabled={!text} onClick={tearOff}>
        Tear off
      </button>
    </div>
  );
  return (
    <Dialog title="Printer" class="printer" footer={footer}>
      {text ? (
        <pre class="fanfold" ref={showEnd} role="log" aria-label="Paper">
          {text}
        </pre>
      ) : (
        <p>The paper is blank. Ask for a hardcopy at the end of a game, or run FILE LIST.</p>
      )}
    </Dialog>
  );
}
