import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../engine/clock.ts';
import type { Survey } from '../../engine/survey.ts';
import { shownTick } from '../state.ts';
import { seek } from './seek.ts';

/** Marks of one kind that are closer than the timeline's length over this are shown as one. */
const PLACES = 150;

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function Timeline({ lastTick, marks }: Pick<Survey, 'lastTick' | 'marks'>): VNode {
  const tick = shownTick.value;
  const flags = useMemo(() => {
    const byPlace = new Map(
      marks.map((mark) => [`${mark.kind} ${Math.round((PLACES * mark.tick) / lastTick)}`, mark]),
    );
    return [...byPlace].map(([place, mark]) => (
      <span
        key={place}
        class={mark.kind}
        title={`${clockTime(mark.tick)} ${mark.label}`}
        style={{ left: `${(100 * mark.tick) / lastTick}%` }}
        onClick={() => seek(mark.tick)}
      />
    ));
  }, [marks, lastTick]);
  return (
    <div class="timeline">
      <div class="marks" aria-hidden="true">
        {flags}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={clockTime(tick)}
        max={lastTick}
        value={tick}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <p class="times">
        <span>{clockTime(tick)}</span>
        <span>tick {tick}</span>
        <span>{clockTime(lastTick)}</span>
      </p>
    </div>
  );
}
