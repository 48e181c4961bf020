/** What a GIF, a WAV or a video holds of a recording: which ticks, and what is heard over them. */
import type { Frame } from '../framebuffer/surface.ts';
import { TICKS_PER_SECOND } from './clock.ts';
import { InputError } from './errors.ts';
import type { Game } from './game.ts';
import { Playback } from './playback.ts';
import type { Recording } from './recording.ts';
import { checkTicks } from './session.ts';
import { Soundtrack } from './soundtrack.ts';

/** The most ticks by which a clip's last may follow its first. */
export const LONGEST_CLIP = 60 * 60 * TICKS_PER_SECOND;

/** What is kept of a skipped wait: time to read the screen, or for its sound to end if that is longer. */
const KEPT_WAIT = TICKS_PER_SECOND;

export interface ClipChoices {
  /** The first and last ticks, both shown. By default, those of the recording. */
  from?: number;
  to?: number;
  skipsThinking?: boolean;
}

/** The recording's ticks from `start` up to, but not including, `end`. */
export interface Stretch {
  start: number;
  end: number;
}

export interface Clip {
  game: Game;
  recording: Recording;
  stretches: Stretch[];
  /** Of all the stretches together. */
  ticks: number;
  /** It runs on over the joins, and its tick 0 is the clip's first. */
  soundtrack: Soundtrack;
}

/** Throws if the choices or the recording will not do. `medium` is what the sentence calls the file. */
export function clipOf(
  game: Game,
  recording: Recording,
  { from = 0, to, skipsThinking = false }: ClipChoices,
  medium: string,
): Clip {
  checkTicks(from);
  if (to !== undefined && checkTicks(to) < from) {
    throw new InputError(`The range runs backwards, from tick ${from} to tick ${to}.`);
  }
  const playback = new Playback(game, recording);
  const { run } = playback;
  const soundtrack = new Soundtrack();
  const stretches: Stretch[] = [];
  let start = from;
  /** How many of the recording's ticks so far are not in the clip. */
  let leftOut = from;
  for (const cue of run.openingCues) soundtrack.hear(cue, -leftOut);
  run.observe({ cue: (cue) => soundtrack.hear(cue, run.tick - leftOut) });
  do {
    const next = Math.min(playback.nextEvent, to ?? Infinity);
    if (skipsThinking) {
      const end = Math.max(
        Math.max(run.thinkingSince, from) + KEPT_WAIT,
        soundtrack.silentAt + leftOut,
      );
      if (end < next) {
        stretches.push({ start, end });
        leftOut += next - end;
        start = next;
      }
    }
    playback.advanceTo(next);
  } while (!playback.finished && run.tick !== to);

  const last = run.tick;
  if (last < (to ?? from)) {
    throw new InputError(`The recording ends at tick ${last}, before tick ${to ?? from}.`);
  }
  if (last - leftOut > LONGEST_CLIP) {
    const minutes = Math.ceil((last - leftOut) / (60 * TICKS_PER_SECOND));
    throw new InputError(
      `${minutes.toLocaleString('en-GB')} minutes is too long for a ${medium}: the limit is an hour, so choose a shorter part.`,
    );
  }
  stretches.push({ start, end: last + 1 });
  return { game, recording, stretches, ticks: last + 1 - leftOut, soundtrack };
}

/** A picture, and how many ticks it stays for. Its frame is good only until the next is drawn. */
export interface Still {
  frame: Frame;
  ticks: number;
}

export function* stillsOf({ game, recording, stretches }: Clip): Generator<Still, void> {
  const playback = new Playback(game, recording);
  for (const { start, end } of stretches) {
    for (let tick = start; tick < end;) {
      playback.advanceTo(tick);
      const { frame, staleAt } = playback.run.draw();
      const next = Math.min(staleAt, playback.nextEvent, end);
      yield { frame, ticks: next - tick };
      tick = next;
    }
  }
}
