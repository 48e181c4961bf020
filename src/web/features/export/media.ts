/** The three things that a game can be saved as. The encoder of each is fetched when it is wanted. */
import { clipOf, type ClipChoices } from '../../../engine/clip.ts';
import { TICKS_PER_SECOND } from '../../../engine/clock.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import type { Recording } from '../../../engine/recording.ts';
import type { Frame } from '../../../framebuffer/surface.ts';
import type { Look } from '../../display/modes.ts';
import { scaledSize } from '../../display/off-screen.ts';
import type { FilePart } from '../../widgets/download.ts';
import { lazy } from '../../widgets/lazy.ts';
import { clockTime } from '../../widgets/timeline.tsx';
import type { Report } from './progress.ts';

export interface Choices {
  game: Game;
  recording: Recording;
  clip: ClipChoices;
  /** The one in the preview. */
  frame: Frame;
  look: Look;
}

/** A file that is ready to be made. */
export interface Plan {
  summary: string;
  make(report: Report): Promise<{ parts: FilePart[]; extension: string; type: string }>;
}

const GIF_SCALE = 2;

/** Video keeps colour for squares of four pixels, so sharp edges need an even scale. */
const VIDEO_SCALES = { sharp: 2, tube: 3 };

const NO_VIDEO =
  'This browser cannot encode video, or not on a page without HTTPS. It can save a GIF or a picture.';

export async function planVideo({
  game,
  recording,
  clip: chosen,
  frame,
  look,
}: Choices): Promise<Plan> {
  if (!('VideoEncoder' in globalThis)) throw new InputError(NO_VIDEO);
  const clip = clipOf(game, recording, chosen, 'video');
  const { findVideoFormats, makeVideo } = await lazy('Save video', import('./video.ts'));
  const size = scaledSize(frame, look, look.tube ? VIDEO_SCALES.tube : VIDEO_SCALES.sharp);
  const formats = await findVideoFormats(size);
  const [format] = formats;
  if (!format) throw new InputError(NO_VIDEO);
  const sound = format.audio ? 'with sound' : 'silent, as this browser cannot encode sound';
  return {
    summary: `${format.container}, ${duration(clip.ticks)}, ${sound}.`,
    async make(report) {
      const made = await makeVideo(clip, { look, size, formats }, report);
      const extension = made.format.container.toLowerCase();
      return { parts: [made.file], extension, type: `video/${extension}` };
    },
  };
}

export async function planGif({ game, recording, clip }: Choices): Promise<Plan> {
  const { ticks } = clipOf(game, recording, clip, 'GIF');
  const { exportGif } = await lazy('Save GIF', import('../../../formats/gif.ts'));
  return {
    summary: `GIF, ${duration(ticks)}, silent and always sharp.`,
    async make(report) {
      const work = exportGif(game, recording, { ...clip, scale: GIF_SCALE });
      for (;;) {
        const step = work.next();
        if (step.done) return { parts: step.value, extension: 'gif', type: 'image/gif' };
        await report(step.value);
      }
    },
  };
}

export async function planPicture({ frame, look }: Choices): Promise<Plan> {
  const { makePicture } = await lazy('Save picture', import('./picture.ts'));
  return {
    summary: 'PNG, of this moment.',
    make: async () => ({
      parts: [await makePicture(frame, look)],
      extension: 'png',
      type: 'image/png',
    }),
  };
}

function duration(ticks: number): string {
  const seconds = ticks / TICKS_PER_SECOND;
  return seconds < 60 ? `${Number(seconds.toPrecision(2))} s` : clockTime(ticks);
}
