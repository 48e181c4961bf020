import type { VNode } from 'preact';
import { DisplayChoice } from '../features/display-choice.tsx';
import type { Controller } from '../session/controller.ts';
import type { AnyController } from '../session/create-controller.ts';
import { PlayController } from '../session/play-controller.ts';
import { FileButton } from '../widgets/file-button.tsx';
import { Segments } from '../widgets/segments.tsx';
import type { App } from './app.ts';
import type { Features } from './features.ts';
import { Link } from './link.tsx';

const SPEEDS = [
  [0.5, '½'],
  [1, '1'],
  [2, '2'],
  [4, '4'],
  [0, 'Pause'],
] as const;

interface MenuProps {
  app: App;
  controller: AnyController;
  /** The bar's buttons, where it has no room for them. */
  tools?: VNode;
}

export function Menu({ app, controller, tools }: MenuProps): VNode {
  const { card } = controller;
  const playing = controller instanceof PlayController ? controller : undefined;
  const item = (label: string, work: (features: Features) => unknown): VNode => (
    <button onClick={() => app.use(work)}>{label}</button>
  );
  return (
    <>
      <div>
        <button onClick={() => app.attempt(() => controller.newGame())}>
          New game… {playing && <small>seed {playing.run.seed}</small>}
        </button>
        {playing && !playing.isOwn && !playing.contestId && (
          <Link app={app} class="button" to={{ game: card.id }}>
            Back to my own game
          </Link>
        )}
        {item('Recent games', ({ openRecent }) => openRecent(app))}
        {playing?.allowsUndo && <WatchThis app={app} playing={playing} />}
        {item('Results', ({ openResults }) => openResults(app))}
        {playing?.playerName &&
          item('Someone else’s turn', ({ handOver }) => handOver(app, playing))}
        {item('Save recording', ({ saveRecording }) => saveRecording(app, controller.recording))}
        <FileButton
          label="Open a recording…"
          onFiles={(files) => app.use(({ openFiles }) => openFiles(app, files, 'recording'))}
        />
      </div>
      {card.id === 'wheel' && (
        <div>
          {item('My lists', ({ openLists }) => openLists(app))}
          {item('Top ten', ({ openTopTen }) => openTopTen(app))}
          {item('Disk A:', ({ openDiskPanel }) => openDiskPanel(app))}
          {item('Printer', ({ openPrinter }) => openPrinter(app))}
        </div>
      )}
      {['slot', 'basic'].includes(card.id) && (
        <div>
          {card.id === 'slot' &&
            item('Same luck, other machine', ({ switchMachine }) => switchMachine(controller))}
          {item('Another BASIC program…', ({ offerPrograms }) => offerPrograms(app))}
        </div>
      )}
      {tools && (
        <div>
          <div class="tools">{tools}</div>
          <DisplayChoice host={app} />
        </div>
      )}
      <Pace app={app} controller={controller} />
      <div>{item('Help', ({ openHelp }) => openHelp(app, controller.game))}</div>
    </>
  );
}

function WatchThis({ app, playing }: { app: App; playing: PlayController }): VNode {
  const hasMoves = !!playing.player.value?.source.value.run.moves.length;
  return (
    <button disabled={!hasMoves} onClick={() => app.attempt(() => app.watch(playing.recording))}>
      Watch this game
    </button>
  );
}

function Pace({ app, controller }: { app: App; controller: Controller }): VNode {
  const [{ speed }, { paused, module }] = [app, controller];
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
      {module.hasCountdown && (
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
