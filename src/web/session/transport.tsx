/** The controls of a recording that both hosts have. Each lays them out in its own way. */
import type { VNode } from 'preact';
import { clockTime, Timeline } from '../widgets/timeline.tsx';
import type { ReplayController } from './replay-controller.ts';

interface Transport {
  /** Of the picture on the screen. */
  tick: number;
  /** What `playOrPause` would do now. */
  toggle: { icon: 'again' | 'play' | 'pause'; label: string };
  timeline: VNode;
  /** Such as `0:12 / 3:40`. */
  time: string;
}

/** A component that calls this is drawn again as the recording plays. */
export function transportOf(replay: ReplayController): Transport {
  const { survey, player, paused } = replay;
  const tick = player.value?.shownTick.value ?? 0;
  const [icon, label] =
    tick >= survey.lastTick
      ? (['again', 'Watch again'] as const)
      : paused.value
        ? (['play', 'Play'] as const)
        : (['pause', 'Pause'] as const);
  return {
    tick,
    toggle: { icon, label },
    timeline: <Timeline survey={survey} tick={tick} onSeek={(sought) => replay.seek(sought)} />,
    time: `${clockTime(tick)} / ${clockTime(survey.lastTick)}`,
  };
}
