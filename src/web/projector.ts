/** Runs whichever game is showing in real time, and sends its pictures and cues where they go. */
import { effect, untracked } from '@preact/signals';
import type { Sound } from '../audio/sound.ts';
import type { Observer, Run } from '../engine/run.ts';
import { countdownIsHeld } from './countdown.ts';
import { screen } from './display/screen.ts';
import { stillness } from './display/stillness.ts';
import { Loop, type Subject } from './loop.ts';
import { narrate, readScreen } from './narration.ts';
import * as speaker from './speaker.ts';
import {
  live,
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
let sounds: Sound[] = [];

const subject: Subject = {
  rate() {
    const run = showing.peek()?.run;
    if (standing.peek() === 'ousted' || countdownIsHeld.peek()) return 0;
    if (run?.prompt?.realTime && !viewing.peek()) return 1;
    return run && !paused.peek() ? speed.peek() : 0;
  },
  step(ticks) {
    const run = showing.peek()?.run;
    const playback = viewing.peek()?.playback;
    if (!run) return;
    const tick = run.tick + ticks;
    if (!playback) {
      advanceLive(run, tick);
      return;
    }
    const thinking = run.prompt?.realTime === false && tick - run.waitingSince >= GLANCE_TICKS;
    playback.advanceTo(
      thinking && skipsThinking.peek() ? Math.max(tick, playback.nextEvent) : tick,
    );
  },
  present() {
    const run = showing.peek()?.run;
    if (!run) return Infinity;
    if (run.tick >= staleAt) {
      const picture = run.draw(stillness.matches);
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

/** Time that passed at another speed, or in a slow frame, is not charged to a countdown. */
function advanceLive(run: Run, tick: number): void {
  const before = run.prompt;
  run.settle(tick);
  if (run.prompt === before || !run.prompt?.realTime) run.advanceTo(tick);
}

export const loop = new Loop(subject);

const observer: Observer = {
  changed() {
    keepJournal();
    staleAt = 0;
    revision.value += 1;
    loop.wake();
    if (countdownIsHeld.peek())
      narrate('The clock is held. Type your answer, or press Enter to start it.');
    else playSounds();
  },
  cue(cue) {
    if (cue.kind === 'play') sounds.push(cue.sound);
    else if (cue.kind === 'say') narrate(cue.words);
    else if (cue.kind === 'stop') {
      sounds = sounds.filter((sound) => sound !== cue.sound);
      speaker.stop(cue.sound);
    } else if (cue.kind === 'file' && !viewing.peek()) {
      wroteToDisk = true;
      if (!live.peek()?.journal.borrowed) changeDisk({ [cue.name]: cue.bytes });
    }
  },
};

/** A game that is resumed or undone tells where it stands. */
function introduce(run: Run): void {
  if (run.tick > 0 || run.moves.length > 0) readScreen();
  else for (const cue of run.openingCues) observer.cue(cue);
}

/** Only once the script waits is it known how fast its sounds should go. */
function playSounds(): void {
  for (const sound of sounds.splice(0)) speaker.play(sound, subject.rate() || speed.peek());
}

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
      if (!viewing.value) introduce(run);
      observer.changed();
    });
    loop.restart();
    return () => {
      run.observer = undefined;
      sounds = [];
      speaker.hush();
    };
  });
  stillness.addEventListener('change', () => {
    staleAt = 0;
    loop.wake();
  });
  countdownIsHeld.subscribe((isHeld) => {
    untracked(() => loop.catchUp());
    if (!isHeld) playSounds();
  });
  speed.subscribe(() => untracked(() => loop.catchUp()));
  paused.subscribe((isPaused) => {
    untracked(() => loop.catchUp());
    if (isPaused) speaker.hush();
  });
}
