import type { VNode } from 'preact';
import { movesAfterUndo } from '../../engine/undo.ts';
import type { App } from './app.ts';
import './bar.css';
import { openResult } from './contests/following.ts';
import { openShare } from './dialogs.tsx';
import { DisplayChoice } from './display-choice.tsx';
import { useFullScreen } from './full-screen.ts';
import { Link } from './link.tsx';
import { Menu } from './menu.tsx';
import { Popover } from './popover.tsx';
import type { Playing, Watching } from './showing.ts';
import { useMedia } from './use-media.ts';

/** Where the bar has no room for more than Undo and the menu. */
const NARROW = '(width < 760px), (height < 500px)';

export function Bar({ app, showing }: { app: App; showing: Playing | Watching }): VNode {
  const isNarrow = useMedia(NARROW);
  const [isFullScreen, toggleFullScreen] = useFullScreen();
  const { muted } = app.settings.value;
  const tools = (
    <>
      {showing.card.loadInside && (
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
      {showing.kind === 'playing' && (
        <button onClick={() => app.attempt(() => openShare(app, showing))}>Share</button>
      )}
    </>
  );
  return (
    <header class="bar">
      <Link app={app} class="button back" to={{}}>
        <span aria-hidden="true">‹</span> <span class="word">Games</span>
      </Link>
      <h1>{showing.card.title}</h1>
      {showing.kind === 'playing' && app.paused.value && (
        <button class="resume" onClick={() => (app.paused.value = false)}>
          Resume
        </button>
      )}
      {showing.kind === 'playing' &&
        (showing.journal.origin.contest ? (
          <ResultButton app={app} playing={showing} />
        ) : (
          <Undo app={app} />
        ))}
      {!isNarrow && (
        <Popover app={app} label="Display" sign="M2 4h8l-4 5z">
          <DisplayChoice app={app} />
        </Popover>
      )}
      {!isNarrow && tools}
      <Popover app={app} label="Menu" sign="M0 1h12v1.5H0zm0 4.25h12v1.5H0zM0 9.5h12V11H0z">
        <Menu app={app} showing={showing} tools={isNarrow ? tools : undefined} />
      </Popover>
    </header>
  );
}

function ResultButton({ app, playing }: { app: App; playing: Playing }): VNode | null {
  if (!app.player.value?.source.value.run.result()) return null;
  return <button onClick={() => app.attempt(() => openResult(app, playing))}>Result</button>;
}

function Undo({ app }: { app: App }): VNode {
  const player = app.player.value;
  const run = player?.source.value.run;
  const undo = (): void => {
    const move = app.navigation.undo();
    if (move === undefined) return;
    player?.say(`Move ${move} is undone.`);
    app.notes.clearPassing();
  };
  return (
    <button
      disabled={!run || app.hasMoved.value || movesAfterUndo(run) === undefined}
      onClick={undo}
    >
      Undo
    </button>
  );
}
