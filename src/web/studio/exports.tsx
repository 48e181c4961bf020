/** Pictures of a game, still and moving. Their encoders are fetched when first used. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Run } from '../../engine/run.ts';
import { download } from '../download.ts';
import { fileNameFor } from '../files.ts';
import { noticing, type Viewing } from '../state.ts';
import { clockTime } from './timeline.tsx';

const PNG_SCALE = 3;
const GIF_SCALE = 2;

/** How long an export works before it lets the page answer the player. */
const SLICE_MS = 25;

export function PictureButton({ run }: { run: Run }): VNode {
  const save = async (): Promise<void> => {
    const { encodePng } = await import('../../formats/png.ts');
    download(
      fileNameFor(run.heading(), 'png'),
      [encodePng(run.draw().frame, PNG_SCALE)],
      'image/png',
    );
  };
  return <button onClick={() => void save()}>Save picture</button>;
}

export function GifExport({ viewing }: { viewing: Viewing }): VNode {
  const { recording, page, run, lastTick } = viewing;
  const from = useSignal(0);
  const to = useSignal(lastTick);
  const share = useSignal<number | undefined>(undefined);
  const job = useRef<AbortController | undefined>(undefined);
  const cancel = (): void => job.current?.abort();
  useEffect(() => cancel, []);

  const make = async ({ signal }: AbortController): Promise<void> => {
    const { exportGif } = await import('../../formats/gif.ts');
    const work = exportGif(page.game, recording, {
      from: from.value,
      to: to.value,
      scale: GIF_SCALE,
    });
    for (let restAt = 0; !signal.aborted;) {
      const step = work.next();
      if (step.done) {
        download(fileNameFor(recording, 'gif'), step.value, 'image/gif');
        return;
      }
      if (performance.now() < restAt) continue;
      share.value = step.value;
      await new Promise((resolve) => setTimeout(resolve));
      restAt = performance.now() + SLICE_MS;
    }
  };
  const start = (): void => {
    const started = (job.current = new AbortController());
    share.value = 0;
    void noticing(() => make(started)).finally(() => (share.value = undefined));
  };
  const setEnd = (end: typeof from): void => {
    end.value = run.tick;
    if (from.value > to.value) (end === from ? to : from).value = end === from ? lastTick : 0;
  };

  if (share.value !== undefined) {
    return (
      <div class="actions">
        <progress aria-label="Making the GIF" value={share.value} />
        <button onClick={cancel}>Cancel</button>
      </div>
    );
  }
  return (
    <div class="actions">
      <button title="Start the GIF at this moment" onClick={() => setEnd(from)}>
        From {clockTime(from.value)}
      </button>
      <button title="End the GIF at this moment" onClick={() => setEnd(to)}>
        To {clockTime(to.value)}
      </button>
      <button onClick={start}>Save GIF</button>
    </div>
  );
}
