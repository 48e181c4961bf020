import type { Run } from '../../../engine/run.ts';
import type { Workings } from '../../../machines/sinclair/workings.ts';
import { download } from '../../widgets/download.ts';
import type { GameHost } from '../card.ts';

/** A SAVE that was typed gives its tape at once. One in a program, which may loop, only offers it. */
export function followSaves(run: Run, host: GameHost): () => void {
  let told = run.disk.lastWritten;
  return () => {
    if (run.disk.lastWritten === told) return;
    told = run.disk.lastWritten;
    if (!told) return;
    const [name, { bytes }] = [told.name.toLowerCase(), told];
    const save = (): void => download(name, [bytes]);
    if ((run.workings() as Workings).line === undefined) {
      save();
      return;
    }
    const action = { label: 'Download it', run: save };
    host.notify({ topic: name, words: `The program has saved ${name}.`, action });
  };
}
