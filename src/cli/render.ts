import { SAMPLE_RATE } from '../audio/synthesiser.ts';
import { clipOf } from '../engine/clip.ts';
import { InputError } from '../engine/errors.ts';
import type { Recording } from '../engine/recording.ts';
import { SAMPLES_PER_TICK } from '../engine/soundtrack.ts';
import { exportGif, type GifChoices } from '../formats/gif.ts';
import { encodePng } from '../formats/png.ts';
import { encodeWav } from '../formats/wav.ts';
import { findGame } from '../games/find.ts';
import { replay } from '../index.ts';
import { about } from './failure.ts';
import { print } from './stdout.ts';
import { withProgress } from './progress.ts';
import { checkCanSave, save } from './output-files.ts';
import { loadRecording, nameOf } from './source.ts';

export interface RenderOptions extends GifChoices {
  out: string;
  tick?: number;
  scale: number;
  force?: boolean;
}

type Renderer = (recording: Recording, options: RenderOptions) => Uint8Array | Promise<Uint8Array>;

export async function render(source: string, options: RenderOptions): Promise<void> {
  const { out, force } = options;
  const permission = { input: source, force };
  await checkCanSave(out, permission);
  const renderer = await about(out, () => rendererFor(options));
  const bytes = await about(nameOf(source), async () =>
    renderer(await loadRecording(source), options),
  );
  await save([[out, bytes]], permission);
  print(`Wrote ${out}.`);
}

function rendererFor({ out, tick, from, to, scale }: RenderOptions): Renderer {
  if (/\.png$/i.test(out)) {
    if (from === undefined && to === undefined) return renderPng;
    throw new InputError('A PNG shows one moment, so use --tick and not --from or --to.');
  }
  if (/\.gif$/i.test(out)) {
    if (tick === undefined) return renderGif;
    throw new InputError('A GIF shows a range, so use --from and --to and not --tick.');
  }
  if (/\.wav$/i.test(out)) {
    if (scale !== 1) throw new InputError('A WAV has no picture, so leave out --scale.');
    if (tick === undefined) return renderWav;
    throw new InputError('A WAV holds a range, so use --from and --to and not --tick.');
  }
  throw new InputError('The name must end in .png, .gif or .wav.');
}

function renderPng(recording: Recording, { tick, scale }: RenderOptions): Uint8Array {
  const session = replay(recording, { tick });
  if (tick !== undefined && session.tick < tick) {
    throw new InputError(`The recording ends at tick ${session.tick}, before tick ${tick}.`);
  }
  return encodePng(session.frame(), scale);
}

function renderGif(recording: Recording, choices: GifChoices): Promise<Uint8Array> {
  return withProgress('Rendering', (onProgress) => {
    const gif = exportGif(findGame(recording.game), recording, choices);
    for (;;) {
      const step = gif.next();
      if (step.done) return Buffer.concat(step.value);
      onProgress(step.value);
    }
  });
}

function renderWav(recording: Recording, choices: RenderOptions): Uint8Array {
  const { soundtrack, ticks } = clipOf(findGame(recording.game), recording, choices, 'WAV');
  return new Uint8Array(
    encodeWav(soundtrack.samples(ticks), ticks * SAMPLES_PER_TICK, SAMPLE_RATE),
  );
}
