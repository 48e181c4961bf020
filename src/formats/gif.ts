/** A stretch of a recording as a looping GIF. See docs/commands.md. */
import { clipOf, stillsOf, type Clip, type ClipChoices } from '../engine/clip.ts';
import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { Recording } from '../engine/recording.ts';
import { GifCanvas, type Patch } from './gif-canvas.ts';
import { GifWriter } from './gif-writer.ts';
import { LARGEST_SCALE } from './indexed-image.ts';

export interface GifChoices extends ClipChoices {
  scale?: number;
}

/** Yields the share done after each picture, and returns the file in blocks. Drop it to cancel. */
export type GifExport = Generator<number, Uint8Array<ArrayBuffer>[], void>;

/** Throws at once, before any picture is drawn, if the choices or the recording will not do. */
export function exportGif(
  game: Game,
  recording: Recording,
  { scale = 1, ...choices }: GifChoices = {},
): GifExport {
  if (!Number.isInteger(scale) || scale < 1 || scale > LARGEST_SCALE) {
    throw new InputError(`The scale must be a whole number from 1 to ${LARGEST_SCALE}.`);
  }
  return film(clipOf(game, recording, choices, 'GIF'), scale);
}

function* film(clip: Clip, scale: number): GifExport {
  const writer = new GifWriter(scale);
  let canvas: GifCanvas | undefined;
  // A frame begins with its delay, so it is held until the next change says how long that is.
  let held: { patch: Patch; since: number } | undefined;
  let tick = 0;
  for (const { frame, ticks } of stillsOf(clip)) {
    canvas ??= new GifCanvas(frame);
    const patch = canvas.paint(frame);
    if (patch) {
      if (held) writer.show(held.patch, tick - held.since);
      held = { patch, since: tick };
    }
    tick += ticks;
    yield tick / clip.ticks;
  }
  if (held) writer.show(held.patch, tick - held.since);
  return writer.finish();
}
