import type { VNode } from 'preact';
import { nameFrom } from '../../contests/finish.ts';
import { DisplayChoice } from '../features/display-choice.tsx';
import { hasInside } from '../features/inside/panel.tsx';
import { variantOf } from '../games/cards.ts';
import type { AnyController } from '../session/create-controller.ts';
import { PlayController } from '../session/play-controller.ts';
import type { App } from './app.ts';
import './bar.css';
import { useFullScreen } from './full-screen.ts';
import { Link } from './link.tsx';
import { Menu } from './menu.tsx';
import { Popover } from './popover.tsx';
import { useMedia } from './use-media.ts';

/** Where the bar has no room for more than Undo and the menu. */
const NARROW = '(width < 760px), (height < 500px)';

export function Bar({ app, controller }: { app: App; controller: AnyController }): VNode {
  const { card, paused } = controller;
  const playing = controller instanceof PlayController ? controller : undefined;
  const isNarrow = useMedia(NARROW);
  const [isFullScreen, toggleFullScreen] = useFullScreen();
  const { muted } = app.settings.value;
  const variant = [variantOf(card, controller.run.options), whoseGame(controller)]
    .filter(Boolean)
    .join(', ');
  const tools = (
    <>
      {hasInside(card.id) && (
        <button
          aria-expanded={app.isInsideOpen.value}
          onClick={() => (app.isInsideOpen.value = !app.isInsideOpen.value)}
        >
          Inside
        </button>
      )}
      <button
        aria-pressed={muted}
        data-keeps-open
        onClick={() => app.changeSettings({ muted: !muted })}
      >
        Mute
      </button>
      <button aria-pressed={isFullScreen} onClick={toggleFullScreen}>
        Full screen
      </button>
      {playing && (
        <button onClick={() => app.use(({ openShare }) => openShare(app, playing))}>Share</button>
      )}
    </>
  );
  return (
    <header class="bar">
      <Link app={app} class="button back" to={{}}>
        <span aria-hidden="true">‹</span> <span class="word">Games</span>
      </Link>
      <hgroup>
        <h1>{playing?.title || card.title}</h1>
        {variant && <p>{variant}</p>}
      </hgroup>
      {app.room.value?.button}
      {playing && paused.value && (
        <button class="resume" onClick={() => (paused.value = false)}>
          Resume
        </button>
      )}
      {playing && <UndoOrResult app={app} playing={playing} />}
      {!isNarrow && (
        <Popover app={app} label="Display" sign="M2 4h8l-4 5z">
          <DisplayChoice host={app} />
        </Popover>
      )}
      {!isNarrow && tools}
      <Popover app={app} label="Menu" sign="M0 1h12v1.5H0zm0 4.25h12v1.5H0zM0 9.5h12V11H0z">
        <Menu app={app} controller={controller} tools={isNarrow ? tools : undefined} />
      </Popover>
    </header>
  );
}

function whoseGame(controller: AnyController): string | undefined {
  const name =
    controller instanceof PlayController ? controller.playerName : controller.recording.name;
  return name && `${nameFrom(name)}’s game`;
}

function UndoOrResult({ app, playing }: { app: App; playing: PlayController }): VNode | null {
  const player = playing.player.value;
  // This signal changes at every move.
  const run = player?.source.value.run;
  const undo = (): void => {
    app.notes.clearPassing();
    app.attempt(() => playing.undo());
  };
  // Toss-up ends in its table.
  if (playing.allowsUndo && !(playing.card.id === 'toss-up' && run?.result()))
    return (
      <button disabled={!playing.canUndo} onClick={undo}>
        Undo
      </button>
    );
  return run?.result() ? (
    <button onClick={() => app.use(({ openResult }) => openResult(app, playing))}>Result</button>
  ) : null;
}
