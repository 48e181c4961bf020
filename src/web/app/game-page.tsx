import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { TubeTrouble } from '../display/screen.ts';
import { hasInside, InsidePanel } from '../features/inside/panel.tsx';
import type { PlayerSettings } from '../player/settings.ts';
import type { AnyController } from '../session/create-controller.ts';
import { GameView } from '../session/game-view.tsx';
import { PlayController } from '../session/play-controller.ts';
import { ReplayController } from '../session/replay-controller.ts';
import { closeMenu } from '../widgets/close-menu.ts';
import { useModule } from '../widgets/use-module.ts';
import type { App } from './app.ts';
import { Bar } from './bar.tsx';
import { goHome } from './focus-home.ts';
import './game-page.css';

/** The screen, with the bar above it and the deck, or a recording's controls, below. */
export function GamePage({ app, controller }: { app: App; controller: AnyController }): VNode {
  const { card } = controller;
  const replay = controller instanceof ReplayController ? controller : undefined;
  const isInsideOpen = app.isInsideOpen.value && hasInside(card.id);
  const closeInside = (): void => void (app.isInsideOpen.value = false);
  useLayoutEffect(() => closeInside, []);
  // Whatever button began this game or this recording, the player now wants its controls.
  useEffect(goHome, [controller]);
  return (
    <main class="game-page" data-game={card.id} data-kind={replay ? 'watching' : 'playing'}>
      <Bar app={app} controller={controller} />
      <GameView
        controller={controller}
        notes={app.notes}
        hidesNotes={!!app.dialog.value}
        settings={() => settingsOf(app, controller)}
        listensTo={window}
        isTouched={app.isTouched}
        onPlayer={(player) => void (player.screen.id = 'screen')}
        onMove={closeMenu}
        onTubeTrouble={(trouble) => reportTube(app, trouble)}
      />
      <CloseUp controller={controller} />
      {replay && <LazyReplayControls app={app} replay={replay} />}
      {isInsideOpen && (
        <InsidePanel controller={controller} leastPause={app.leastPause} onClose={closeInside} />
      )}
      {!isInsideOpen && <Aside controller={controller} />}
    </main>
  );
}

/** The transcript has the same for a screen reader. */
function CloseUp({ controller: { module, player } }: { controller: AnyController }): VNode | null {
  const run = module.CloseUp && player.value?.source.value.run;
  return module.CloseUp && run ? (
    <div class="close-up" aria-hidden="true">
      <module.CloseUp view={run.view()} />
    </div>
  ) : null;
}

function LazyReplayControls(props: { app: App; replay: ReplayController }): VNode | undefined {
  const module = useModule(
    'The recording’s controls',
    () => import('./replay-controls.tsx'),
    props.app.notes,
  );
  useEffect(goHome, [module]);
  return module && <module.ReplayControls {...props} />;
}

function Aside({ controller }: { controller: AnyController }): VNode | null {
  const { module, player, source } = controller;
  if (!module.Aside) return null;
  return (
    <div class="aside">
      <module.Aside run={(player.value?.source ?? source).value.run} />
    </div>
  );
}

function settingsOf(app: App, controller: AnyController): Partial<PlayerSettings> {
  const { volume, muted, holdsCountdown } = app.settings.value;
  return {
    display: app.display.value,
    speed: app.speed.value,
    leastPause: app.leastPause.value,
    volume: muted ? 0 : volume,
    holdsCountdown,
    skipsThinking: app.skipsThinking.value,
    covered: !!(app.dialog.value ?? app.openMenu.value),
    locked: controller instanceof PlayController && controller.hasMoved.value,
  };
}

function reportTube(app: App, trouble: TubeTrouble): void {
  if (trouble === 'no WebGL') app.canShade.value = false;
  else
    app.notes.add({
      words: 'The display could not be fetched, so the picture is plain; reconnect and refresh.',
    });
}
