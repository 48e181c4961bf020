/** Files on their way to and from the player's computer. */
import type { Recording } from '../engine/recording.ts';
import { download } from './download.ts';
import { live, noticing } from './state.ts';

/** A name made of the game and whatever in its seed is safe in any file system. */
export function fileNameFor(
  { game, seed }: Pick<Recording, 'game' | 'seed'>,
  extension: string,
): string {
  const words = seed.slice(0, 48).match(/[a-z\d]+/gi) ?? [];
  return `${[game, ...words].join('-')}.${extension}`;
}

export function saveRecording(recording: Recording): void {
  download(fileNameFor(recording, 'json'), [JSON.stringify(recording), '\n'], 'application/json');
}

export function openRecording(file: File): void {
  void noticing(async () => (await import('./studio/watch.ts')).openFile(file), file.name);
}

export function acceptDroppedFiles(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const openOwn = /\.json$/i.test(file.name) ? undefined : live.value?.page.openFile;
    (openOwn ?? openRecording)(file);
  });
}
