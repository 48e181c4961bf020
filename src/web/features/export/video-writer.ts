/** Pictures and sound in, a tick at a time, and a video file out. */
import { AudioSample, AudioSampleSource, Mp4OutputFormat, Output, StreamTarget } from 'mediabunny';
import { VideoSample, VideoSampleSource, WebMOutputFormat } from 'mediabunny';
import type { StreamTargetChunk } from 'mediabunny';
import { SAMPLE_RATE } from '../../../audio/synthesiser.ts';
import { TICKS_PER_SECOND } from '../../../engine/clock.ts';
import type { Size } from '../../../framebuffer/area.ts';
import { audioEncoding, videoEncoding, type VideoFormat } from './video-format.ts';

/** The file is handed to the browser in pieces, so that it is never copied whole in order to grow. */
const PIECE_BYTES = 1024 * 1024;

export class VideoWriter {
  private readonly output: Output;
  private readonly pictures: VideoSampleSource;
  private readonly sound: AudioSampleSource | undefined;
  private picture: VideoSample | undefined;
  private file = new Blob();
  private ticks = 0;

  constructor({ container, video, audio }: VideoFormat, size: Size) {
    const stream = new WritableStream<StreamTargetChunk>({ write: (piece) => this.keep(piece) });
    this.output = new Output({
      // With its index first, an MP4 plays before it has all arrived.
      format:
        container === 'MP4'
          ? new Mp4OutputFormat({ fastStart: 'in-memory' })
          : new WebMOutputFormat(),
      target: new StreamTarget(stream, { chunked: true, chunkSize: PIECE_BYTES }),
    });
    this.pictures = new VideoSampleSource(videoEncoding(video, size));
    this.output.addVideoTrack(this.pictures, { frameRate: TICKS_PER_SECOND });
    this.sound = audio && new AudioSampleSource(audioEncoding(audio));
    if (this.sound) this.output.addAudioTrack(this.sound);
  }

  start(): Promise<void> {
    return this.output.start();
  }

  /** With no canvas, the last picture stays. It waits if the encoders have fallen behind. */
  async addTick(canvas: HTMLCanvasElement | undefined, samples: Float32Array): Promise<void> {
    const timestamp = this.ticks++ / TICKS_PER_SECOND;
    if (canvas) {
      this.picture?.close();
      this.picture = new VideoSample(canvas, { timestamp, duration: 1 / TICKS_PER_SECOND });
    }
    this.picture?.setTimestamp(timestamp);
    if (this.picture) await this.pictures.add(this.picture);
    const sound = new AudioSample({
      data: samples,
      format: 'f32',
      numberOfChannels: 1,
      sampleRate: SAMPLE_RATE,
      timestamp,
    });
    try {
      await this.sound?.add(sound);
    } finally {
      sound.close();
    }
  }

  async finish(): Promise<Blob> {
    await this.output.finalize();
    return this.file;
  }

  /** Frees the encoders, whether or not it has finished. */
  async dispose(): Promise<void> {
    this.picture?.close();
    if (this.output.state === 'started') await this.output.cancel();
  }

  /** A piece may replace earlier bytes, as when a header learns the length. */
  private keep({ data, position }: StreamTargetChunk): void {
    const { file } = this;
    const gap = new Uint8Array(Math.max(0, position - file.size));
    this.file = new Blob([file.slice(0, position), gap, data, file.slice(position + data.length)]);
  }
}
