/** A stretch of a recording as a looping GIF. See docs/commands.md. */
import { TICKS_PER_SECOND } from '../engine/clock.ts';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { Playback } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import { checkTicks } from '../engine/session.ts';
import { GifCanvas, type Patch } from './gif-canvas.ts';
import { GifWriter } from './gif-writer.ts';
import { LARGEST_SCALE } from './indexed-image.ts';

/** The most ticks by which `to` may follow `from`. */
export const LONGEST_GIF = 60 * 60 * TICKS_PER_SECOND;

export interface GifChoices {
  /** The first and last ticks, both shown. By default, those of the recording. */
  from?: number;
  to?: number;
  scale?: number;
}

/** Yields the share done after each picture, and returns the file in blocks. Drop it to cancel. */
export type GifExport = Generator<number, Uint8Array<ArrayBuffer>[], void>;

/** Throws at once, before any picture is drawn, if the choices or the recording will not do. */
export function exportGif(
  game: Game,
  recording: Recording,
  { from = 0, to, scale = 1 }: GifChoices = {},
): GifExport {
  if (!Number.isInteger(scale) || scale < 1 || scale > LARGEST_SCALE) {
    throw new InputError(`The scale must be a whole number from 1 to ${LARGEST_SCALE}.`);
  }
  checkTicks(from);
  if (to !== undefined && checkTicks(to) < from) {
    throw new InputError(`The range runs backwards, from tick ${from} to tick ${to}.`);
  }
  const trial = new Playback(game, recording);
  trial.advanceTo(to ?? Infinity);
  const last = trial.run.tick;
  if (last < (to ?? from)) {
    throw new InputError(`The recording ends at tick ${last}, before tick ${to ?? from}.`);
  }
  if (last - from > LONGEST_GIF) {
    throw new InputError(
      `Ticks ${from} to ${last} are too long for a GIF: the limit is an hour ` +
        `(${LONGEST_GIF.toLocaleString('en-GB')} ticks), so choose a shorter range.`,
    );
  }
  return film(new Playback(game, recording), from, last + 1, scale);
}

function* film(playback: Playback, start: number, end: number, scale: number): GifExport {
  const writer = new GifWriter(scale);
  let canvas: GifCanvas | undefined;
  // A frame begins with its delay, so it is held until the next change says how long that is.
  let held: { patch: Patch; since: number } | undefined;
  for (let tick = start; tick < end;) {
    playback.advanceTo(tick);
    const { frame, staleAt } = playback.run.draw();
    canvas ??= new GifCanvas(frame);
    const patch = canvas.paint(frame);
    if (patch) {
      if (held) writer.show(held.patch, tick - held.since);
      held = { patch, since: tick };
    }
    tick = Math.min(staleAt, playback.nextEvent, end);
    yield (tick - start) / (end - start);
  }
  if (held) writer.show(held.patch, end - held.since);
  return writer.finish();
}
