/** What the box does with keys, clicks and the focus, beyond what its player does. */
import { focusedNear, focusOn, keepFocus } from '../player/input/focus.ts';
import { ReplayController } from '../session/replay-controller.ts';
import type { State } from './state.ts';

/** It listens on the root, and so hears of each event after the player and the buttons. */
export function listenToBox(root: ShadowRoot, box: HTMLElement, state: State): void {
  // A finger that only scrolls past does not count, nor does a Tab that passes through.
  const touch = (): void => void (state.hasSound.value ??= true);
  root.addEventListener('click', touch);
  root.addEventListener('keydown', (event) => {
    // The host page may have shortcuts of its own on these keys.
    if (!event.defaultPrevented) return;
    event.stopPropagation();
    touch();
    const replay = state.controller.peek();
    const { key, repeat, target } = event as KeyboardEvent;
    if (replay instanceof ReplayController && key === ' ' && !repeat && target === box)
      replay.playOrPause();
  });
  // A recording has no deck to take the focus.
  box.addEventListener('click', ({ target }) => {
    const replay = state.controller.peek();
    if (!(replay instanceof ReplayController) || !(target as Element).closest('.screen')) return;
    if (!focusedNear(box)) focusOn(box);
    // The first click is for the sound.
    const isHeard = state.hasSound.peek() !== undefined;
    if (isHeard || replay.paused.peek() || replay.hasEnded) replay.playOrPause();
  });
  keepFocus(box, { home: () => box, except: '.deck' });
}
