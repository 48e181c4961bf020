import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../engine/clock.ts';
import { counted } from '../../engine/words.ts';
import { live, paused, shownTick, viewing as current, type Viewing } from '../state.ts';

function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

async function seek(tick: number): Promise<void> {
  (await import('../watch.ts')).seek(tick);
}

function leave(): void {
  current.value = undefined;
  paused.value = false;
}

/** Takes the deck's place while a recording is being watched. */
export function Player({ viewing: { recording, lastTick } }: { viewing: Viewing }): VNode {
  const tick = shownTick.value;
  const ended = tick >= lastTick;
  const playOrPause = (): void => {
    if (ended) void seek(0);
    paused.value = !ended && !paused.value;
  };
  return (
    <section class="panel player" aria-label="Recording">
      <p>
        <strong class="verified">✓ Verified</strong> {counted(recording.moves.length, 'move')}, seed{' '}
        <code>{recording.seed}</code>
      </p>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={clockTime(tick)}
        max={lastTick}
        value={tick}
        onInput={(event) => void seek(event.currentTarget.valueAsNumber)}
      />
      <p class="times">
        <span>{clockTime(tick)}</span>
        <span>{clockTime(lastTick)}</span>
      </p>
      <div class="actions">
        <button onClick={playOrPause}>
          {ended ? 'Watch again' : paused.value ? 'Play' : 'Pause'}
        </button>
        <button class="primary" onClick={leave}>
          {live.value ? 'Back to my game' : 'Close'}
        </button>
      </div>
    </section>
  );
}
