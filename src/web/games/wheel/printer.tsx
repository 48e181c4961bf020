import type { VNode } from 'preact';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import { useNotice } from '../../widgets/notice.tsx';
import { printOnly } from '../../widgets/print.tsx';
import { useStore } from '../../widgets/use-store.ts';
import type { Host } from '../card.ts';
import { paperOf } from './paper.ts';
import './printer.css';

function showEnd(paper: HTMLElement | null): void {
  // The dialog has no size until it has been shown.
  requestAnimationFrame(() => paper?.scrollIntoView({ block: 'end' }));
}

export function Printer({ host }: { host: Host }): VNode {
  useStore(host.store);
  const { notice, show } = useNotice();
  const paper = paperOf(host);
  const { text } = paper.value;
  const tearOff = (): void => {
    paper.change({ text: '' });
    const putBack = (): void => {
      paper.change({ text: text + paper.value.text });
      show(undefined);
    };
    show({ words: 'The paper is torn off.', action: { label: 'Put it back', run: putBack } });
  };
  const footer = (
    <>
      {notice}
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
    </>
  );
  return (
    <Dialog title="Printer" class="printer" onClose={host.closeDialog} footer={footer}>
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
