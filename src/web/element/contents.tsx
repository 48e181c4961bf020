import { effect, signal, useSignal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { MODES, type Mode } from '../display/modes.ts';
import { focusedNear, focusOn } from '../player/input/focus.ts';
import { USUAL_SETTINGS, type PlayerSettings } from '../player/settings.ts';
import type { AnyController } from '../session/create-controller.ts';
import { GameView } from '../session/game-view.tsx';
import { Bar } from './bar.tsx';
import type { State } from './state.ts';
import type { Claim, WebGlQuota } from './webgl-quota.ts';

interface Parts {
  element: HTMLElement;
  box: HTMLElement;
  state: State;
  quota: WebGlQuota;
}

/** What is in the box: a game, or a sentence that says why there is none. */
export function Contents(parts: Parts): VNode | null {
  const { controller, fault, displayFault } = parts.state;
  const sentence = fault.value ?? displayFault.value;
  if (sentence) return <p class="fault">{sentence}</p>;
  return controller.value ? <Game {...parts} controller={controller.value} /> : null;
}

function Game({ controller, ...parts }: Parts & { controller: AnyController }): VNode {
  const { element, box, state } = parts;
  const hasWebGl = useSignal(false);
  const wanted = (): Mode => state.display.value ?? controller.card.display;
  const settings = (): Partial<PlayerSettings> => ({
    display: hasWebGl.value ? wanted() : 'sharp',
    paused: !state.isOnScreen.value,
    covered: !state.isOnScreen.value,
    volume: state.hasSound.value ? USUAL_SETTINGS.volume : 0,
    holdsCountdown: state.holdsCountdown.value,
    skipsThinking: true,
  });
  const onPlayer = (_: unknown, root: HTMLElement): (() => void) => {
    // The host page's landmarks are its own, and twenty more called Controls would bury them.
    for (const section of root.querySelectorAll('section')) section.role = 'group';
    const release = claimWebGl(parts, wanted, hasWebGl);
    return () => {
      if (focusedNear(box)) focusOn(box);
      release();
    };
  };
  return (
    <div class={state.hasSound.value === undefined ? 'game untouched' : 'game'}>
      <div class="layout">
        <GameView
          controller={controller}
          notes={state.notes}
          settings={settings}
          listensTo={box}
          isTouched={state.hasSound.peek()}
          onPlayer={onPlayer}
        />
      </div>
      <Bar element={element} state={state} controller={controller} />
    </div>
  );
}

/** Returns a function that gives up the claim. */
function claimWebGl(
  { box, state, quota }: Parts,
  wanted: () => Mode,
  isGranted: Signal<boolean>,
): () => void {
  const [hasFocus, listening] = [signal(!!focusedNear(box)), new AbortController()];
  const claimant = (granted: boolean): void => void (isGranted.value = granted);
  const claim = (): Claim =>
    state.isOnScreen.value ? (hasFocus.value ? 'focused' : 'on screen') : 'off screen';
  // Not as soon as it has the focus: a click would be lost if its canvas were changed halfway.
  for (const type of ['click', 'keyup', 'focusout'])
    box.addEventListener(type, () => (hasFocus.value = type !== 'focusout'), listening);
  const stop = effect(() => quota.claim(claimant, MODES[wanted()].tube && claim()));
  return () => {
    stop();
    listening.abort();
    quota.claim(claimant, undefined);
  };
}
