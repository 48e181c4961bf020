/** Which kind of video this browser can encode by itself. */
import { canEncodeAudio, canEncodeVideo, Quality } from 'mediabunny';
import { SAMPLE_RATE } from '../../../../audio/synthesiser.ts';
import type { Size } from '../../../../framebuffer/area.ts';

export interface VideoFormat {
  container: 'MP4' | 'WebM';
  video: 'avc' | 'vp9' | 'vp8';
  /** Some browsers encode pictures and no sound. */
  audio?: 'aac' | 'opus';
}

/** Best first. Phones and chat programs take an MP4 only if it holds H.264 and AAC. */
const FORMATS: readonly VideoFormat[] = [
  { container: 'MP4', video: 'avc', audio: 'aac' },
  { container: 'WebM', video: 'vp9', audio: 'opus' },
  { container: 'WebM', video: 'vp8', audio: 'opus' },
  { container: 'MP4', video: 'avc' },
  { container: 'WebM', video: 'vp9' },
];

export const pictureQuality = (): Quality => new Quality('high');

/** The least that every system's AAC encoder takes. */
export const soundQuality = (): Quality => new Quality({ bitrate: 96_000 });

export async function findVideoFormat(size: Size): Promise<VideoFormat | undefined> {
  const sound = { numberOfChannels: 1, sampleRate: SAMPLE_RATE, quality: soundQuality() };
  for (const format of FORMATS) {
    if (format.audio && !(await canEncodeAudio(format.audio, sound))) continue;
    if (await canEncodeVideo(format.video, { ...size, quality: pictureQuality() })) return format;
  }
  return undefined;
}
