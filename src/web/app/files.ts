/** Files and links on their way to and from the player's computer. */
import type { Recording } from '../../engine/recording.ts';
import { CONTEST_FRAGMENT, linksIn } from '../../formats/link-text.ts';
import { download } from '../widgets/download.ts';
import { fetched } from '../widgets/fetched.ts';
import { readUpTo } from '../widgets/upload.ts';
import type { App } from './app.ts';
import { openComparison } from './dialogs.tsx';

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

export async function watchFile(app: App, file: File): Promise<void> {
  const { LARGEST_FILE, readRecordingOrLink } = await fetched(
    'The reader',
    import('../../formats/link.ts'),
  );
  await app.navigation.watch(readRecordingOrLink(await readUpTo(file, LARGEST_FILE)));
}

export async function openLink(app: App, text: string): Promise<void> {
  const links = linksIn(text);
  const [link = text] = links;
  if (links.length > 1) return openComparison(app, text);
  const { readLink } = await fetched('The reader', import('../../formats/link.ts'));
  const recording = readLink(link);
  return link.startsWith(CONTEST_FRAGMENT)
    ? app.navigation.open(link)
    : app.navigation.watch(recording);
}
