import type { VNode } from 'preact';
import { counted } from '../../engine/words.ts';
import { addressOf, LINK } from '../address.ts';
import { saveRecording } from '../files.ts';
import { goTo } from '../navigation.ts';
import {
  live,
  paused,
  shownTick,
  skipsThinking,
  viewing as current,
  type Viewing,
} from '../state.ts';
import { GifExport, PictureButton } from './exports.tsx';
import { addressOfSitting, takeOver } from './resume.ts';
import { seek, stepMove, stepTicks } from './seek.ts';
import './studio.css';
import { Timeline } from './timeline.tsx';

function leave({ card }: Viewing): void {
  paused.value = false;
  if (!live.value) goTo(addressOf({ game: card.id }));
  else {
    current.value = undefined;
    if (location.hash.startsWith(LINK))
      history.replaceState(null, '', addressOfSitting(live.value));
  }
}

/** Takes the deck's place while a recording is being watched. */
export function Player({ viewing }: { viewing: Viewing }): VNode {
  const { recording, lastTick, marks, playback, run } = viewing;
  const ended = shownTick.value >= lastTick;
  const playOrPause = (): void => {
    if (ended) seek(0);
    paused.value = !ended && !paused.value;
  };
  const step = (label: string, face: string, go: () => void): VNode => (
    <button aria-label={label} title={label} onClick={go}>
      {face}
    </button>
  );
  return (
    <>
      <section class="panel player" aria-label="Recording" tabIndex={-1} data-home>
        <p>
          <strong class="verified">✓ Verified</strong> {counted(recording.moves.length, 'move')},
          seed <code>{recording.seed}</code>
        </p>
        <Timeline lastTick={lastTick} marks={marks} />
        <div class="actions transport">
          {step('Previous move', '«', () => stepMove(-1))}
          {step('Previous tick', '‹', () => stepTicks(-1))}
          <button class="toggle" onClick={playOrPause}>
            {ended ? 'Watch again' : paused.value ? 'Play' : 'Pause'}
          </button>
          {step('Next tick', '›', () => stepTicks(1))}
          {step('Next move', '»', () => stepMove(1))}
        </div>
        <p class="last-move" key={run.moves.length}>
          {playback.lastMove === undefined
            ? 'No move yet'
            : `Move ${run.moves.length}: ${playback.lastMove}`}
        </p>
        <label class="check">
          <input
            type="checkbox"
            checked={skipsThinking}
            onChange={() => (skipsThinking.value = !skipsThinking.value)}
          />
          Skip the thinking time
        </label>
        <div class="actions">
          <button class="primary" onClick={() => takeOver(viewing, recording)}>
            Take over
          </button>
          <button onClick={() => leave(viewing)}>
            {live.value ? 'Back to my game' : 'Play my own'}
          </button>
        </div>
      </section>
      <section class="panel" aria-label="Export">
        <GifExport key={recording} viewing={viewing} />
        <div class="actions">
          <PictureButton run={run} />
          <button onClick={() => saveRecording(recording)}>Save recording</button>
        </div>
      </section>
    </>
  );
}
