/** A clip as a video. Time is counted in ticks, so a slow computer makes the same file later. */
import { stillsOf, type Clip } from '../../../engine/clip.ts';
import { TICKS_PER_SECOND } from '../../../engine/clock.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Size } from '../../../framebuffer/area.ts';
import type { Frame } from '../../../framebuffer/surface.ts';
import type { Look } from '../../display/modes.ts';
import { openOffScreen } from '../../display/off-screen.ts';
import type { Report } from './progress.ts';
import type { VideoFormat } from './video-format.ts';
import { VideoWriter } from './video-writer.ts';

export { findVideoFormats } from './video-format.ts';

class EncoderError extends InputError {}

/** An encoder may accept a format and then fail, so each is tried in turn. */
export async function makeVideo(
  clip: Clip,
  { look, size, formats }: { look: Look; size: Size; formats: readonly VideoFormat[] },
  report: Report,
): Promise<{ file: Blob; format: VideoFormat }> {
  let failure: unknown;
  for (const format of formats) {
    try {
      return { file: await encode(clip, { look, size, format }, report), format };
    } catch (error) {
      if (!(error instanceof EncoderError)) throw error;
      failure = error;
    }
  }
  throw failure;
}

async function encode(
  clip: Clip,
  { look, size, format }: { look: Look; size: Size; format: VideoFormat },
  report: Report,
): Promise<Blob> {
  const display = await openOffScreen(look, size);
  const writer = new VideoWriter(format, size);
  const frames = framesOf(clip);
  try {
    await writer.start().catch(refuse);
    let tick = 0;
    for (const samples of clip.soundtrack.samples(clip.ticks)) {
      await report(tick / clip.ticks);
      const moment = { ms: (tick++ * 1000) / TICKS_PER_SECOND, steady: false };
      const hasChanged = display.show(frames.next().value, moment);
      await writer.addTick(hasChanged ? display.canvas : undefined, samples).catch(refuse);
    }
    return await writer.finish().catch(refuse);
  } finally {
    display.dispose();
    await writer.dispose();
  }
}

/** One for each tick: a frame, or nothing while the last stays. */
function* framesOf(clip: Clip): Generator<Frame | undefined, undefined> {
  for (const { frame, ticks } of stillsOf(clip)) {
    yield frame;
    for (let tick = 1; tick < ticks; tick++) yield undefined;
  }
}

function refuse(cause: unknown): never {
  throw new EncoderError('The browser could not encode the video; try again, or save a GIF.', {
    cause,
  });
}
