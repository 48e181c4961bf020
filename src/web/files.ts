/** Files on their way to and from the player's computer. */
import { FORMAT, type Recording } from '../engine/recording.ts';
import { isLink } from '../formats/link-text.ts';
import { download } from './download.ts';
import { live, noticing } from './state.ts';

/** Enough of a file to tell a recording from anything else. */
const GLANCE_BYTES = 512;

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

/** Files may be dropped, and links pasted, anywhere on the page. */
export function acceptDropsAndLinks(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void openDropped(file);
  });
  addEventListener('paste', (event) => {
    const text = pastedOnPage(event);
    if (isLink(text)) void noticing(async () => (await import('./studio/watch.ts')).openLink(text));
  });
}

/** Nothing, if it was pasted into a box or a panel. */
export function pastedOnPage({ target, clipboardData }: ClipboardEvent): string {
  const inPanel = target instanceof Element && target.closest('input, dialog');
  return inPanel ? '' : (clipboardData?.getData('text') ?? '');
}

async function openDropped(file: File): Promise<void> {
  const opening = await file.slice(0, GLANCE_BYTES).text();
  const openOwn =
    opening.includes(FORMAT) || isLink(opening) ? undefined : live.value?.page.openFile;
  (openOwn ?? openRecording)(file);
}
