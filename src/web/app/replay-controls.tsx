import type { VNode } from 'preact';
import { counted } from '../../engine/words.ts';
import type { ReplayController } from '../session/replay-controller.ts';
import { transportOf } from '../session/transport.tsx';
import type { App } from './app.ts';
import './replay-controls.css';

/** Takes the deck's place while a recording is being watched. */
export function ReplayControls({ app, replay }: { app: App; replay: ReplayController }): VNode {
  const { navigation, skipsThinking } = app;
  const { recording, run, paused, lastMove } = replay;
  const { lastTick, moveTicks } = replay.survey;
  const { tick, toggle, timeline, time } = transportOf(replay);
  const playOrPause = (): void => replay.playOrPause();
  const step = (label: string, face: string, target: () => number): VNode => {
    const go = (): void => {
      paused.value = true;
      replay.seek(target());
    };
    return (
      <button aria-label={label} title={label} onClick={go}>
        {face}
      </button>
    );
  };
  return (
    <section
      class="transport"
      aria-label="Recording"
      tabIndex={-1}
      data-home
      onKeyDown={({ key, target, currentTarget }) =>
        key === ' ' && target === currentTarget && playOrPause()
      }
    >
      <div class="steps">
        {step('Previous move', '«', () => moveTicks.findLast((each) => each < run.tick) ?? 0)}
        {step('Previous tick', '‹', () => run.tick - 1)}
        <button class="toggle" onClick={playOrPause}>
          {toggle.label}
        </button>
        {step('Next tick', '›', () => run.tick + 1)}
        {step('Next move', '»', () => moveTicks.find((each) => each > run.tick) ?? lastTick)}
      </div>
      {timeline}
      <p class="times">
        {time} <span>tick {tick}</span>
      </p>
      <p class="facts">
        <span>
          <strong class="verified">✓ Verified</strong> {counted(recording.moves.length, 'move')},
          seed {recording.seed}
        </span>
        <span class="last-move" key={run.moves.length}>
          {lastMove === undefined ? 'No move yet' : `Move ${run.moves.length}: ${lastMove}`}
        </span>
      </p>
      <div class="ways">
        <button class="primary" onClick={() => app.attempt(() => replay.takeOver())}>
          Take over
        </button>
        <button onClick={() => app.attempt(() => navigation.stopWatching(replay))}>
          {navigation.waitingSession ? 'Back to my game' : 'Play my own'}
        </button>
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={skipsThinking}
          onChange={() => (skipsThinking.value = !skipsThinking.value)}
        />
        Skip the thinking time
      </label>
      <button class="save" onClick={() => app.use(({ openExport }) => openExport(app, replay))}>
        Save video or picture…
      </button>
    </section>
  );
}
