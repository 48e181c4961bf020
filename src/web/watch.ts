/** Watching a recording. Loaded when one is first opened. */
import { batch } from '@preact/signals';
import { Playback } from '../engine/playback.ts';
import { LARGEST_FILE, readRecording } from '../formats/recording-file.ts';
import { findCard, loadPage } from './catalogue.ts';
import { notice, paused, viewing } from './state.ts';

/** Verifies the whole recording first, so that a bad one never displaces the game on the screen. */
export async function watchFile(file: File): Promise<void> {
  const recording = readRecording(
    new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()),
  );
  const card = findCard(recording.game);
  const page = await loadPage(card);
  const trial = new Playback(page.game, recording);
  trial.advanceTo(Infinity);
  const playback = new Playback(page.game, recording);
  batch(() => {
    viewing.value = {
      card,
      page,
      recording,
      playback,
      run: playback.run,
      lastTick: trial.run.tick,
    };
    notice.value = '';
    paused.value = false;
  });
}

/** Runs the recording again up to a tick. Nobody observes that, so it is silent. */
export function seek(tick: number): void {
  const current = viewing.value;
  if (!current) return;
  const playback = new Playback(current.page.game, current.recording);
  playback.advanceTo(tick);
  viewing.value = { ...current, playback, run: playback.run };
}
