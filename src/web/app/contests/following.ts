/** Notices a game's result, keeps it, and shows it. */
import { fetched } from '../../widgets/fetched.ts';
import type { App } from '../app.ts';
import type { Playing } from '../showing.ts';

/** Long enough to take in the last screen. */
const PAUSE_MS = 2200;

export async function openResult(app: App, playing: Playing): Promise<void> {
  const { resultDialog } = await fetched('The result', import('./result.tsx'));
  const dialog = await resultDialog(app, playing);
  if (app.playing() === playing.journal) app.openDialog(dialog);
}

export function followResults(app: App): void {
  let stop: (() => void) | undefined;
  app.navigation.showing.subscribe((showing) => {
    stop?.();
    stop = showing?.kind === 'playing' ? followResult(app, showing) : undefined;
  });
}

/** Returns a function that ends the following. */
function followResult(app: App, playing: Playing): () => void {
  const { run, origin } = playing.journal;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = (wait: number): void => {
    const open = (): unknown => app.dialog.peek() ?? openResult(app, playing);
    timer = setTimeout(() => app.attempt(open), wait);
  };
  const keep = (): void =>
    app.attempt(async () =>
      (await fetched('The result', import('./results.ts'))).keepResult(app.store, playing),
    );
  const hadResult = run.result() !== null;
  if (hadResult && origin.contest) {
    keep();
    show(0);
  }
  let isAwaited = !hadResult && !!(origin.contest ?? playing.page.loadPar);
  const stop = run.observe({
    changed() {
      if (!isAwaited || !run.resultAt) return;
      isAwaited = false;
      keep();
      show(PAUSE_MS);
    },
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}
