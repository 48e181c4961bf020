import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isLink } from '../../../formats/link-text.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import { pastedOnPage } from '../../files.ts';
import { changeSettings, settings } from '../../settings.ts';
import type { PanelProps } from '../card.ts';
import { openDiskPanel, openImporter } from './dialogs.tsx';
import { Printer } from './printer.tsx';

function importPasted(event: ClipboardEvent): void {
  const text = pastedOnPage(event);
  if (text !== '' && !isLink(text)) void openImporter(text);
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
      <section class="panel" aria-label="Puzzles and countdown">
        <div class="actions">
          <button onClick={() => void openImporter()}>Your own puzzles…</button>
          <button onClick={() => void openDiskPanel()}>Disk A:…</button>
        </div>
        <label class="check">
          <input
            type="checkbox"
            checked={settings.value.holdsCountdown}
            onChange={(event) => changeSettings({ holdsCountdown: event.currentTarget.checked })}
          />
          Hold the bonus countdown
        </label>
      </section>
    </>
  );
}
