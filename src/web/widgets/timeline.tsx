import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../engine/clock.ts';
import type { Survey } from '../../engine/survey.ts';
import { timeScale } from './time-scale.ts';
import './timeline.css';

/** Marks of one kind that are closer than the timeline's length over this are shown as one. */
const PLACES = 150;

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

interface TimelineProps {
  label?: string;
  survey: Survey;
  tick: number;
  onSeek: (tick: number) => void;
}

export function Timeline({ label = 'Timeline', survey, tick, onSeek }: TimelineProps): VNode {
  const { marks } = survey;
  const scale = useMemo(() => timeScale(survey), [marks]);
  const flags = useMemo(() => {
    const placed = marks.map((mark) => ({
      ...mark,
      share: scale.placeOf(mark.tick) / scale.length,
    }));
    const byPlace = new Map(
      placed.map((mark) => [`${mark.kind} ${Math.round(PLACES * mark.share)}`, mark]),
    );
    return [...byPlace].map(([place, mark]) => (
      <span
        key={place}
        class={mark.kind}
        title={`${clockTime(mark.tick)} ${mark.label}`}
        style={{ left: `${100 * mark.share}%` }}
        onClick={() => onSeek(mark.tick)}
      />
    ));
  }, [marks]);
  return (
    <div class="timeline">
      <input
        type="range"
        aria-label={label}
        aria-valuetext={clockTime(tick)}
        max={scale.length}
        value={scale.placeOf(tick)}
        onInput={(event) => onSeek(scale.tickAt(event.currentTarget.valueAsNumber))}
      />
      <div class="marks" aria-hidden="true">
        {flags}
      </div>
    </div>
  );
}
