import type { VNode } from 'preact';
import { counted } from '../../../engine/words.ts';
import { clockTime, Timeline } from '../../widgets/timeline.tsx';
import type { App } from '../app.ts';
import type { Watching } from '../showing.ts';
import { SaveButton } from './save-button.tsx';
import './studio.css';
import { takeOver } from './taking-over.ts';

/** Takes the deck's place while a recording is being watched. */
export function Transport({ app, watching }: { app: App; watching: Watching }): VNode {
  const { navigation, paused, skipsThinking } = app;
  const { recording, lastTick, moveTicks, playback, waiting } = watching;
  const { run } = playback;
  const tick = app.player.value?.shownTick.value ?? 0;
  const ended = tick >= lastTick;
  const playOrPause = (): void => {
    if (ended) navigation.seek(0);
    paused.value = !ended && !paused.value;
  };
  const step = (label: string, face: string, target: () => number): VNode => {
    const go = (): void => {
      paused.value = true;
      navigation.seek(target());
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
          {ended ? 'Watch again' : paused.value ? 'Play' : 'Pause'}
        </button>
        {step('Next tick', '›', () => run.tick + 1)}
        {step('Next move', '»', () => moveTicks.find((each) => each > run.tick) ?? lastTick)}
      </div>
      <Timeline survey={watching} tick={tick} onSeek={(sought) => navigation.seek(sought)} />
      <p class="times">
        {clockTime(tick)} / {clockTime(lastTick)} <span>tick {tick}</span>
      </p>
      <p class="facts">
        <span>
          <strong class="verified">✓ Verified</strong> {counted(recording.moves.length, 'move')},
          seed {recording.seed}
        </span>
        <span class="last-move" key={run.moves.length}>
          {playback.lastMove === undefined
            ? 'No move yet'
            : `Move ${run.moves.length}: ${playback.lastMove}`}
        </span>
      </p>
      <div class="ways">
        <button class="primary" onClick={() => app.attempt(() => takeOver(app, watching))}>
          Take over
        </button>
        <button onClick={() => app.attempt(() => navigation.stopWatching(watching))}>
          {(waiting ?? watching.session) ? 'Back to my game' : 'Play my own'}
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
      <SaveButton app={app} showing={watching} attempt={(work) => app.attempt(work)} />
    </section>
  );
}
