/** Reads a video back with FFmpeg, which shares no code with what wrote its container. */
import { execFileSync } from 'node:child_process';

const RATE = 48_000;
export const SAMPLES_PER_FRAME = RATE / 50;

const run = (program, ...args) =>
  execFileSync(program, ['-v', 'error', ...args], { maxBuffer: 2 ** 30 });

export function probe(file) {
  const facts = ['-count_packets', '-show_streams', '-show_format', '-of', 'json'];
  const { streams, format } = JSON.parse(run('ffprobe', ...facts, file));
  const stream = (type) => streams.find(({ codec_type }) => codec_type === type);
  return { video: stream('video'), audio: stream('audio'), seconds: Number(format.duration) };
}

/** The red, green and blue of the frames that the file's own clock shows at some ticks, in order. */
export function framesAt(file, ticks) {
  const select = ticks.map((tick) => `eq(round(t*50)\\,${tick})`).join('+');
  const pixels = run(
    'ffmpeg',
    ...['-copyts', '-i', file, '-vf', `select=${select}`, '-fps_mode', 'passthrough'],
    ...['-frames:v', `${ticks.length}`, '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-'],
  );
  const length = pixels.length / ticks.length;
  return ticks.map((_, index) => pixels.subarray(index * length, (index + 1) * length));
}

/** Placed by the file's own clock, so that sample 0 is at time 0. */
export function soundOf(file) {
  const resample = `aresample=${RATE}:async=1:min_hard_comp=0.002:first_pts=0`;
  const bytes = run('ffmpeg', '-copyts', '-i', file, '-af', resample, '-f', 'f32le', '-');
  return new Float32Array(new Uint8Array(bytes).buffer);
}

/** A picture's red, green and blue with only what every video loses: three quarters of its colour. */
export function throughVideoColour(pixels, width, height) {
  const raw = ['-f', 'rawvideo', '-pix_fmt', 'rgb24'];
  const from = [...raw, '-s', `${width}x${height}`, '-i', '-'];
  return execFileSync('ffmpeg', ['-v', 'error', ...from, '-vf', 'format=yuv420p', ...raw, '-'], {
    input: pixels,
    maxBuffer: 2 ** 30,
  });
}
