/** Joins a player to an element's state, for as long as the element is in a document. */
import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MODES, type Mode } from '../display/modes.ts';
import { focusedNear, focusOn } from '../player/input/focus.ts';
import { createPlayer } from '../player/player.tsx';
import { USUAL_SETTINGS, type PlayerSettings } from '../player/settings.ts';
import type { Showing } from './showing.ts';
import type { State } from './state.ts';
import type { Claim, Tubes } from './tubes.ts';

export interface Parts {
  element: HTMLElement;
  box: HTMLElement;
  state: State;
  tubes: Tubes;
}

export function usePlayer(parts: Parts, showing: Showing): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  const { embedded, run } = showing;
  const playback = showing.kind === 'watching' ? showing.playback : undefined;
  useLayoutEffect(
    () => (root.current ? mount(parts, showing, root.current) : undefined),
    [embedded],
  );
  useLayoutEffect(() => {
    const player = parts.state.player.peek();
    const loaded = player?.source.peek();
    if (loaded?.run !== run || loaded.playback !== playback) player?.load({ run, playback });
  }, [run, playback]);
  return root;
}

function mount(parts: Parts, showing: Showing, root: HTMLElement): () => void {
  const { box, state } = parts;
  const { embedded, run } = showing;
  const disposal = new AbortController();
  const wanted = (): Mode => state.display.value ?? embedded.display;
  const hasTube = claimTube(parts, wanted, disposal.signal);
  const settings = (): Partial<PlayerSettings> => {
    const isAsleep = !state.isOnScreen.value;
    return {
      display: hasTube.value ? wanted() : 'sharp',
      paused: isAsleep || (state.paused.value && state.showing.value?.kind === 'watching'),
      covered: isAsleep,
      volume: state.hasSound.value ? USUAL_SETTINGS.volume : 0,
      holdsCountdown: state.holdsCountdown.value,
    };
  };
  const player = createPlayer(root, {
    run,
    playback: showing.kind === 'watching' ? showing.playback : undefined,
    ...settings(),
    shape: embedded,
    transcribe: embedded.transcribe,
    typist: embedded.typist,
    listensTo: box,
    isTouched: state.hasSound.peek(),
    onMove: () => state.clearNote(),
    onSkip: (words) => words && state.notify({ words }),
    onRefusal: (words) => state.notify({ words }),
  });
  // The host page's landmarks are its own, and twenty more called Controls would bury them.
  for (const section of root.querySelectorAll('section')) section.role = 'group';
  state.player.value = player;
  const stop = effect(() => {
    const changes = settings();
    untracked(() => player.configure(changes));
  });
  return () => {
    stop();
    if (focusedNear(box)) focusOn(box);
    player.dispose();
    disposal.abort();
    state.player.value = undefined;
  };
}

function claimTube(
  { box, state, tubes }: Parts,
  wanted: () => Mode,
  disposal: AbortSignal,
): ReadonlySignal<boolean> {
  const [isGranted, hasFocus] = [signal(false), signal(!!focusedNear(box))];
  const claimant = (granted: boolean): void => void (isGranted.value = granted);
  const claim = (): Claim =>
    state.isOnScreen.value ? (hasFocus.value ? 'focused' : 'on screen') : 'off screen';
  // Not as soon as it has the focus: a click would be lost if its canvas were changed halfway.
  for (const type of ['click', 'keyup', 'focusout'])
    box.addEventListener(type, () => (hasFocus.value = type !== 'focusout'), { signal: disposal });
  const stop = effect(() => tubes.claim(claimant, MODES[wanted()].tube && claim()));
  disposal.addEventListener('abort', () => {
    stop();
    tubes.claim(claimant, undefined);
  });
  return isGranted;
}
