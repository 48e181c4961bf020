import type { VNode } from 'preact';
import type { Recording } from '../../engine/recording.ts';
import { Segments } from '../widgets/segments.tsx';
import type { App } from './app.ts';
import { openComparison } from './contests/open-comparison.ts';
import { openHelp, openRecent } from './dialogs.tsx';
import { DisplayChoice } from './display-choice.tsx';
import { saveRecording } from './files.ts';
import { Link } from './link.tsx';
import { OpenRecording } from './open-recording.tsx';
import type { Playing, Watching } from './showing.ts';

const SPEEDS = [
  [0.5, '½'],
  [1, '1'],
  [2, '2'],
  [4, '4'],
  [0, 'Pause'],
] as const;

interface MenuProps {
  app: App;
  showing: Playing | Watching;
  /** The bar's buttons, where it has no room for them. */
  tools?: VNode;
}

export function Menu({ app, showing, tools }: MenuProps): VNode {
  const { card, page } = showing;
  const journal = showing.kind === 'playing' ? showing.journal : undefined;
  const item = (label: string, work: () => unknown): VNode => (
    <button key={label} onClick={() => app.attempt(work)}>
      {label}
    </button>
  );
  const recording = (): Recording => {
    app.player.peek()?.catchUp();
    return showing.kind === 'playing' ? showing.journal.run.recording() : showing.recording;
  };
  return (
    <>
      <div>
        <button onClick={() => app.attempt(() => app.openNewGame(card.id))}>
          New game… {journal && <small>seed {journal.run.seed}</small>}
        </button>
        {journal?.origin.borrowed && !journal.origin.contest && (
          <Link app={app} class="button" to={{ game: card.id }}>
            Back to my own game
          </Link>
        )}
        {item('Recent games', () => openRecent(app))}
        {journal && !journal.origin.contest && <WatchThis app={app} recording={recording} />}
        {item('Compare scores', () => openComparison(app))}
        {item('Save recording', () => saveRecording(recording()))}
        <OpenRecording app={app} class="" label="Open a recording…" />
      </div>
      {page.menu && (
        <div>{Object.entries(page.menu).map(([label, open]) => item(label, () => open(app)))}</div>
      )}
      {tools && (
        <div>
          <div class="tools">{tools}</div>
          <DisplayChoice app={app} />
        </div>
      )}
      <Pace app={app} hasCountdown={page.hasCountdown} />
      <div>{item('Help', () => openHelp(app, showing))}</div>
    </>
  );
}

function WatchThis({ app, recording }: { app: App; recording: () => Recording }): VNode {
  const hasMoves = !!app.player.value?.source.value.run.moves.length;
  return (
    <button
      disabled={!hasMoves}
      onClick={() => app.attempt(() => app.navigation.watch(recording()))}
    >
      Watch this game
    </button>
  );
}

function Pace({ app, hasCountdown }: { app: App; hasCountdown?: boolean }): VNode {
  const { speed, paused } = app;
  const { volume, holdsCountdown } = app.settings.value;
  const chooseSpeed = (chosen: number): void => {
    if (chosen > 0) speed.value = chosen;
    paused.value = chosen === 0;
  };
  return (
    <div>
      <Segments
        label="Speed"
        choices={SPEEDS}
        value={paused.value ? 0 : speed.value}
        onChoose={chooseSpeed}
      />
      <label class="setting">
        <span>Volume</span>
        <input
          type="range"
          max={1}
          step={0.05}
          value={volume}
          onInput={(event) => app.changeSettings({ volume: event.currentTarget.valueAsNumber })}
        />
      </label>
      {hasCountdown && (
        <label class="check">
          Hold the bonus countdown
          <input
            type="checkbox"
            checked={holdsCountdown}
            onChange={() => app.changeSettings({ holdsCountdown: !holdsCountdown })}
          />
        </label>
      )}
    </div>
  );
}
