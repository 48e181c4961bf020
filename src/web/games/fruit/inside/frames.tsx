import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../../engine/lists.ts';
import { FRAMES_PER_SYMBOL } from '../../../../framebuffer/reel-strip.ts';
import { STOPS } from '../../../../games/fruit/rules.ts';
import { objectName, valueOf, type ReelView } from './decoding.ts';
import { drawFrames } from './drawings.ts';
import { Pixels } from './pixels.tsx';

/** Each reel's 32 frames with the present one lit, and the sum that finds its row. */
export function Frames({ reels }: { reels: readonly ReelView[] }): VNode {
  return (
    <div class="frames">
      <div class="row-numbers" aria-hidden="true">
        {range(STOPS).map((row) => (
          <span key={row}>{row}</span>
        ))}
      </div>
      {reels.map((reel, position) => (
        <Strip key={position} reel={reel} number={position + 1} />
      ))}
    </div>
  );
}

function Strip({ reel, number }: { reel: ReelView; number: number }): VNode {
  const { strip, frame, fruit } = reel;
  const sheet = useMemo(() => drawFrames(strip), [strip]);
  const row = valueOf(reel);
  const state = fruit ? `direction ${frame}, which divided by 4 is ${row}` : 'turning';
  return (
    <div class="strip" role="img" aria-label={`Reel ${number} is ${objectName(strip)}: ${state}`}>
      <p>
        Reel {number} <span class="small-print">{objectName(strip)}</span>
      </p>
      <div class="sheet">
        <Pixels frame={sheet} />
        <span class="present" style={{ '--column': frame % FRAMES_PER_SYMBOL, '--row': row }} />
      </div>
      <code>
        <b>{String(frame).padStart(2)}</b> ÷ 4 = <b>{row}</b>
      </code>
    </div>
  );
}
