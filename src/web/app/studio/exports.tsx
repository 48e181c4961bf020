/** Pictures of a game, still and moving. Their encoders are fetched when first used. */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Run } from '../../../engine/run.ts';
import { download } from '../../widgets/download.ts';
import { fetched } from '../../widgets/fetched.ts';
import { clockTime } from '../../widgets/timeline.tsx';
import type { App } from '../app.ts';
import { fileNameFor } from '../files.ts';
import type { Watching } from '../showing.ts';

const PNG_SCALE = 3;
const GIF_SCALE = 2;

/** How long an export works before it lets the page answer the player. */
const SLICE_MS = 25;

export function PictureButton({
  run,
  attempt,
}: {
  run: Run;
  attempt: (work: () => unknown) => void;
}): VNode {
  const save = async (): Promise<void> => {
    const { encodePng } = await fetched('Save picture', import('../../../formats/png.ts'));
    download(
      fileNameFor(run.heading(), 'png'),
      [encodePng(run.draw().frame, PNG_SCALE)],
      'image/png',
    );
  };
  return <button onClick={() => attempt(save)}>Save picture</button>;
}

export function GifExport({ app, watching }: { app: App; watching: Watching }): VNode {
  const { recording, page, playback, lastTick } = watching;
  const from = useSignal(0);
  const to = useSignal(lastTick);
  const share = useSignal<number | undefined>(undefined);
  const job = useRef<AbortController | undefined>(undefined);
  const cancel = (): void => job.current?.abort();
  useEffect(() => cancel, []);

  const make = async ({ signal }: AbortController): Promise<void> => {
    const { exportGif } = await fetched('Save GIF', import('../../../formats/gif.ts'));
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
    app.attempt(() => make(started).finally(() => (share.value = undefined)));
  };
  const setEnd = (end: typeof from): void => {
    end.value = playback.run.tick;
    if (from.value > to.value) (end === from ? to : from).value = end === from ? lastTick : 0;
  };

  if (share.value !== undefined) {
    return (
      <>
        <progress aria-label="Making the GIF" value={share.value} />
        <button onClick={cancel}>Cancel</button>
      </>
    );
  }
  return (
    <>
      <button title="Start the GIF at this moment" onClick={() => setEnd(from)}>
        GIF from {clockTime(from.value)}
      </button>
      <button title="End the GIF at this moment" onClick={() => setEnd(to)}>
        to {clockTime(to.value)}
      </button>
      <button onClick={start}>Save GIF</button>
    </>
  );
}
