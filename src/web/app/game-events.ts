/** What the site does when the game on the screen prints something, or comes to its result. */
import { effect, untracked } from '@preact/signals';
import type { Run } from '../../engine/run.ts';
import type { Host } from '../features/host.ts';
import { feedPaper } from '../features/printer/paper.ts';
import { PlayController } from '../session/play-controller.ts';
import { loadFeatures } from './features.ts';

/** Long enough to take in the last screen. */
const PAUSE_MS = 2200;
/** The winners of a room have their moment. */
const FANFARE_MS = 8000;

export function watchGames(host: Host): void {
  effect(() => {
    const controller = host.controller.value;
    if (!(controller instanceof PlayController)) return undefined;
    const { run } = controller.source.value;
    const stops = untracked(() => [awaitResult(host, controller, run), awaitPrinting(host, run)]);
    return () => stops.forEach((stop) => stop?.());
  });
}

function awaitPrinting(host: Host, run: Run): (() => void) | undefined {
  if (run.game.id !== 'wheel') return undefined;
  const read = async (): Promise<void> => (await loadFeatures()).openPrinter(host);
  return feedPaper(run, host.store, () =>
    host.notes.add({ words: 'Your printout is ready.', action: { label: 'Read it', run: read } }),
  );
}

function awaitResult(host: Host, playing: PlayController, run: Run): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const open = async (): Promise<void> => {
    if (!host.dialog.peek()) await (await loadFeatures()).openResult(host, playing);
  };
  const openAfter = (wait: number): void => {
    timer = setTimeout(() => host.attempt(open), wait);
  };
  const hadResult = run.result() !== null;
  if (hadResult && playing.contestId) openAfter(0);
  const isTossUp = run.game.id === 'toss-up';
  const isAwaited = !hadResult && (isTossUp || !!(playing.contestId ?? playing.module.par));
  const stop = run.observe({
    changed() {
      if (isAwaited && run.resultAt && timer === undefined)
        openAfter(isTossUp ? FANFARE_MS : PAUSE_MS);
    },
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
