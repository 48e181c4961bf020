/** Joins a player to the app, for as long as a room is on the page. */
import { effect, untracked } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TubeTrouble } from '../display/screen.ts';
import type { Source } from '../player/pacer.ts';
import { createPlayer } from '../player/player.tsx';
import type { PlayerSettings } from '../player/settings.ts';
import { closeMenu } from '../widgets/close-menu.ts';
import type { App } from './app.ts';
import type { Playing, Watching } from './showing.ts';

export function usePlayer(app: App, showing: Playing | Watching): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const source = sourceOf(showing);
  useLayoutEffect(() => (root.current ? mount(app, showing, root.current) : undefined), [app]);
  useLayoutEffect(() => {
    const player = app.player.peek();
    const { run, playback } = player?.source.peek() ?? {};
    if (run !== source.run || playback !== source.playback) player?.load(source);
  }, [source.run, source.playback]);
  return root;
}

function sourceOf(showing: Playing | Watching): Source {
  if (showing.kind === 'playing') return { run: showing.journal.run };
  return { run: showing.playback.run, playback: showing.playback };
}

function mount(app: App, showing: Playing | Watching, root: HTMLElement): () => void {
  const { card, page } = showing;
  const player = createPlayer(root, {
    ...sourceOf(showing),
    ...settingsOf(app),
    shape: card,
    transcribe: page.transcribe,
    typist: page.typist,
    listensTo: window,
    isTouched: app.isTouched,
    onMove() {
      app.paused.value = false;
      app.notes.clearPassing();
      closeMenu();
    },
    onSkip: (words) => words && app.notify({ words }),
    onRefusal: (words) => app.notify({ words }),
    onTubeTrouble: (trouble) => reportTube(app, trouble),
  });
  player.screen.id = 'screen';
  app.player.value = player;
  const stop = effect(() => {
    const settings = settingsOf(app);
    untracked(() => player.configure(settings));
  });
  return () => {
    stop();
    player.dispose();
    if (app.player.peek() === player) app.player.value = undefined;
  };
}

function settingsOf(app: App): PlayerSettings {
  const { volume, muted, holdsCountdown } = app.settings.value;
  return {
    display: app.display.value,
    speed: app.speed.value,
    paused: app.paused.value,
    leastPause: app.leastPause.value,
    volume: muted ? 0 : volume,
    holdsCountdown,
    skipsThinking: app.skipsThinking.value,
    covered: !!(app.dialog.value ?? app.openMenu.value),
    locked: app.hasMoved.value,
  };
}

function reportTube(app: App, trouble: TubeTrouble): void {
  if (trouble === 'no WebGL') app.canShade.value = false;
  else
    app.notify({
      words: 'The display could not be fetched, so the picture is plain; reconnect and refresh.',
    });
}
