/** A countdown may be held until the player is ready. To the game, no time passes meanwhile. */
import { computed, signal } from '@preact/signals';
import type { Run } from '../engine/run.ts';
import { settings } from './settings.ts';
import { followScript, live, viewing } from './state.ts';

/** The countdown that the player last started, by the moves that came before it. */
const started = signal<{ run: Run; moves: number }>();

export const countdownIsHeld = computed((): boolean => {
  const run = viewing.value ? undefined : live.value?.run;
  if (!run || !settings.value.holdsCountdown) return false;
  followScript();
  const isStarted = started.value?.run === run && started.value.moves === run.moves.length;
  return !isStarted && run.prompt?.realTime === true && run.prompt.timeout < Infinity;
});

export function startCountdown(): void {
  const run = live.value?.run;
  started.value = run && { run, moves: run.moves.length };
}
