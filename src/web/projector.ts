/** Runs whichever game is showing in real time, and sends its pictures and cues where they go. */
import { effect, untracked } from '@preact/signals';
import type { Sound } from '../audio/sound.ts';
import type { Observer } from '../engine/run.ts';
import { screen } from './display/screen.ts';
import { Loop, type Subject } from './loop.ts';
import * as speaker from './speaker.ts';
import {
  live,
  narration,
  paused,
  revision,
  showing,
  shownTick,
  skipsThinking,
  speed,
  viewing,
} from './state.ts';
import { changeDisk } from './storage/disk.ts';
import { standing } from './storage/ownership.ts';

/** How long a prompt is still shown when the thinking time is skipped. */
const GLANCE_TICKS = 14;

let staleAt = 0;
let wroteToDisk = false;

/** What the script has cued since it last waited. */
const sounds: Sound[] = [];
const words: string[] = [];

const subject: Subject = {
  rate() {
    const run = showing.peek()?.run;
    if (standing.peek() === 'ousted') return 0;
    if (run?.prompt?.realTime && !viewing.peek()) return 1;
    return run && !paused.peek() ? speed.peek() : 0;
  },
  step(ticks) {
    const run = showing.peek()?.run;
    const playback = viewing.peek()?.playback;
    if (!run) return;
    const tick = run.tick + ticks;
    const thinking = run.prompt?.realTime === false && tick - run.waitingSince >= GLANCE_TICKS;
    if (playback && thinking && skipsThinking.peek())
      playback.advanceTo(Math.max(tick, playback.nextEvent));
    else (playback ?? run).advanceTo(tick);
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
};

export const loop = new Loop(subject);

const observer: Observer = {
  changed() {
    keepJournal();
    staleAt = 0;
    revision.value += 1;
    loop.wake();
    // Only now is it known what the script waits for, and so how fast its sounds should go.
    for (const sound of sounds.splice(0)) speaker.play(sound, subject.rate() || speed.peek());
    const news = words.splice(0).join(' ');
    // A live region keeps quiet unless its text differs.
    if (news) narration.value = narration.peek() === news ? `${news} ` : news;
  },
  cue(cue) {
    if (cue.kind === 'play') sounds.push(cue.sound);
    else if (cue.kind === 'stop') speaker.stop(cue.sound);
    else if (cue.kind === 'say') words.push(cue.words);
    else if (cue.kind === 'file' && !viewing.peek()) {
      wroteToDisk = true;
      if (!live.peek()?.journal.borrowed) changeDisk({ [cue.name]: cue.bytes });
    }
  },
};

/** A pause that only follows another changes nothing that would be lost. */
function keepJournal(): void {
  const sitting = viewing.peek() ? undefined : live.peek();
  if (sitting && (sitting.run.prompt ?? (wroteToDisk || sitting.journal.isBehind(sitting.run))))
    sitting.journal.note(sitting.run);
  wroteToDisk = false;
}

export function startProjector(): void {
  // So that a countdown goes on from where it was.
  document.addEventListener('visibilitychange', keepJournal);
  effect(() => {
    const run = showing.value?.run;
    if (!run) return undefined;
    run.observer = observer;
    untracked(() => {
      if (run.tick === 0 && !viewing.value) for (const cue of run.openingCues) observer.cue(cue);
      observer.changed();
    });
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
