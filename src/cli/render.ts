import { InputError } from '../engine/errors.ts';
import { encodePng } from '../formats/png.ts';
import { replay } from '../index.ts';
import { about, Failure } from './failure.ts';
import { loadRecording, saveFile } from './files.ts';

interface RenderOptions {
  out: string;
  tick?: number;
  scale: number;
  force?: boolean;
}

export async function render(
  path: string,
  { out, tick, scale, force }: RenderOptions,
): Promise<void> {
  if (!/\.png$/i.test(out)) throw new Failure(out, new InputError('The name must end in .png.'));
  const frame = await about(path, async () => {
    const session = replay(await loadRecording(path), { tick });
    if (tick !== undefined && session.tick < tick) {
      throw new InputError(`The recording ends at tick ${session.tick}, before tick ${tick}.`);
    }
    return session.frame();
  });
  await saveFile(out, encodePng(frame, scale), force);
  console.log(`Wrote ${out}.`);
}
