/** Which kind of video this browser can encode by itself. */
import { canEncodeAudio, canEncodeVideo, Quality } from 'mediabunny';
import type { AudioEncodingConfig, VideoEncodingConfig } from 'mediabunny';
import { SAMPLE_RATE } from '../../../audio/synthesiser.ts';
import { TICKS_PER_SECOND } from '../../../engine/clock.ts';
import type { Size } from '../../../framebuffer/area.ts';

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

/** 96 kbit/s is the least that every system's AAC encoder takes. */
const SOUND_BITRATES = { aac: 96_000, opus: 48_000 };

/** H.264's levels from 3 (table A-1), with the macroblocks that each allows a second. */
const AVC_LEVELS = { '1e': 40_500, '1f': 108_000, '20': 216_000, '2a': 522_240, '33': 983_040 };

/** VP9's from 3, with the pixels that each allows a second. */
const VP9_LEVELS = {
  30: 20_736_000,
  31: 36_864_000,
  40: 83_558_400,
  41: 160_432_128,
  50: 311_951_360,
};

/** The library would choose a level by the picture's size alone, as if for 25 frames a second. */
export function codecStringFor(codec: VideoFormat['video'], { width, height }: Size): string {
  const levelFor = (levels: Record<string, number>, perFrame: number): string =>
    Object.entries(levels)
      .sort(([, one], [, other]) => other - one)
      .reduce((level, lower) => (lower[1] >= perFrame * TICKS_PER_SECOND ? lower : level))[0];
  // Constrained Baseline, which every encoder has. WebKit's stalls on the others.
  if (codec === 'avc')
    return `avc1.42e0${levelFor(AVC_LEVELS, Math.ceil(width / 16) * Math.ceil(height / 16))}`;
  return codec === 'vp9' ? `vp09.00.${levelFor(VP9_LEVELS, width * height)}.08` : codec;
}

export function videoEncoding(codec: VideoFormat['video'], size: Size): VideoEncodingConfig {
  const fullCodecString = codecStringFor(codec, size);
  // Told that it is a computer's screen, VP9 makes the same picture from a fifth fewer bytes.
  return {
    codec,
    fullCodecString,
    quality: new Quality('medium'),
    contentHint: 'text',
    keyFrameInterval: 10,
  };
}

export function audioEncoding(codec: NonNullable<VideoFormat['audio']>): AudioEncodingConfig {
  return { codec, quality: new Quality({ bitrate: SOUND_BITRATES[codec] }) };
}

/** Best first. If any has sound they all do, so that a failure never leaves a video silent unannounced. */
export async function findVideoFormats(size: Size): Promise<VideoFormat[]> {
  const mono = { numberOfChannels: 1, sampleRate: SAMPLE_RATE };
  const pictures = { ...size, frameRate: TICKS_PER_SECOND };
  const found: VideoFormat[] = [];
  for (const format of FORMATS) {
    const { audio, video } = format;
    if (!audio && found[0]?.audio) break;
    if (audio && !(await canEncodeAudio(audio, { ...audioEncoding(audio), ...mono }))) continue;
    if (await canEncodeVideo(video, { ...videoEncoding(video, size), ...pictures }))
      found.push(format);
  }
  return found;
}
