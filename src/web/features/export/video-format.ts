/** Which kind of video this browser can encode by itself. */
import { canEncodeAudio, canEncodeVideo, Quality } from 'mediabunny';
import type { AudioEncodingConfig, VideoEncodingConfig } from 'mediabunny';
import { SAMPLE_RATE } from '../../../audio/synthesiser.ts';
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

export function videoEncoding(codec: VideoFormat['video']): VideoEncodingConfig {
  // Told that it is a computer's screen, VP9 makes the same picture from a fifth fewer bytes.
  return { codec, quality: new Quality('medium'), contentHint: 'text', keyFrameInterval: 10 };
}

export function audioEncoding(codec: NonNullable<VideoFormat['audio']>): AudioEncodingConfig {
  return { codec, quality: new Quality({ bitrate: SOUND_BITRATES[codec] }) };
}

export async function findVideoFormat(size: Size): Promise<VideoFormat | undefined> {
  const mono = { numberOfChannels: 1, sampleRate: SAMPLE_RATE };
  for (const format of FORMATS) {
    const { audio, video } = format;
    if (audio && !(await canEncodeAudio(audio, { ...audioEncoding(audio), ...mono }))) continue;
    if (await canEncodeVideo(video, { ...videoEncoding(video), ...size })) return format;
  }
  return undefined;
}
