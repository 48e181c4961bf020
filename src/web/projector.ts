/** Runs whichever game is showing in real time, and sends its pictures and cues where they go. */
import { effect, untracked } from '@preact/signals';
import type { Observer } from '../engine/run.ts';
import { screen } from './display/screen.ts';
import { Loop } from './loop.ts';
import * as speaker from './speaker.ts';
import { narration, paused, revision, showing, shownTick, speed, viewing } from './state.ts';

let staleAt = 0;

export const loop = new Loop({
  rate: () => (showing.peek() && !paused.peek() ? speed.peek() : 0),
  step(ticks) {
    const run = showing.peek()?.run;
    if (run) (viewing.peek()?.playback ?? run).advanceTo(run.tick + ticks);
  },
  present() {
    const run = showing.peek()?.run;
    if (!run) return Infinity;
    if (run.tick >= staleAt) {
      const picture = run.draw();
      staleAt = picture.staleAt;
      screen.show(picture.frame);
    }
    shownTick.value = run.tick;
    const playback = viewing.peek()?.playback;
    // A recording's timeline moves even while its picture stands still.
    if (playback) return playback.finished ? Infinity : 1;
    return Math.min(staleAt, run.nextEvent) - run.tick;
  },
});

const observer: Observer = {
  changed() {
    staleAt = 0;
    revision.value += 1;
    loop.wake();
  },
  cue(cue) {
    if (cue.kind === 'play') speaker.play(cue.sound, speed.peek());
    else if (cue.kind === 'stop') speaker.stop(cue.sound);
    // A live region keeps quiet unless its text differs.
    else narration.value = narration.peek() === cue.words ? `${cue.words} ` : cue.words;
  },
};

export function startProjector(): void {
  effect(() => {
    const run = showing.value?.run;
    if (!run) return undefined;
    run.observer = observer;
    untracked(() => observer.changed());
    loop.restart();
    return () => {
      run.observer = undefined;
      speaker.hush();
    };
  });
  speed.subscribe(() => untracked(() => loop.catchUp()));
  paused.subscribe((isPaused) => {
    untracked(() => loop.catchUp());
    if (isPaused) speaker.hush();
  });
}
