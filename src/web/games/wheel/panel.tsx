import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { WheelView } from '../../../games/wheel/view.ts';
import type { PanelProps } from '../card.ts';
import { openDiskPanel, openImporter } from './dialogs.tsx';
import { Printer } from './printer.tsx';

function importPasted({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData('text');
  if (text && !(target instanceof Element && target.closest('input, dialog')))
    void openImporter(text);
}

export function Panel({ view }: PanelProps): VNode {
  const { paper } = view as WheelView;
  useEffect(() => {
    addEventListener('paste', importPasted);
    return () => removeEventListener('paste', importPasted);
  }, []);
  return (
    <>
      {paper !== '' && <Printer paper={paper} />}
      <section class="panel" aria-label="Puzzles">
        <div class="actions">
          <button onClick={() => void openImporter()}>Your own puzzles…</button>
          <button onClick={() => void openDiskPanel()}>Disk A:…</button>
        </div>
      </section>
    </>
  );
}
