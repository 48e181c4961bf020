/** Files and links on their way to and from the player's computer. */
import { FORMAT, type Recording } from '../../engine/recording.ts';
import { isLink } from '../../formats/link-text.ts';
import { download } from '../widgets/download.ts';
import { fetched } from '../widgets/fetched.ts';
import { readUpTo } from '../widgets/upload.ts';
import type { App } from './app.ts';
import { gameInProgress } from './showing.ts';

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

export function openRecording(app: App, file: File): void {
  app.attempt(async () => {
    const { LARGEST_FILE, readRecordingOrLink } = await fetched(
      'The reader',
      import('../../formats/link.ts'),
    );
    await app.navigation.watch(readRecordingOrLink(await readUpTo(file, LARGEST_FILE)));
  }, file.name);
}

export async function openLink(app: App, text: string): Promise<void> {
  const { readLink } = await fetched('The reader', import('../../formats/link.ts'));
  await app.navigation.watch(readLink(text));
}

/** Files may be dropped, and links and lists pasted, anywhere on the page. */
export function acceptDropsAndPastes(app: App): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    app.attempt(() => openDropped(app, file));
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text');
    if (!text || (target instanceof Element && target.closest('input, dialog'))) return;
    const page = gameInProgress(app.navigation.showing.peek())?.page;
    app.attempt(() => (isLink(text) ? openLink(app, text) : page?.receive?.(text, app)));
  });
}

async function openDropped(app: App, file: File): Promise<void> {
  const opening = await file.slice(0, GLANCE_BYTES).text();
  const page = gameInProgress(app.navigation.showing.peek())?.page;
  if (!page?.receive || opening.includes(FORMAT) || isLink(opening)) openRecording(app, file);
  else await page.receive(file, app);
}
