/** Files and links on their way to and from the player's computer. */
import type { Recording } from '../../engine/recording.ts';
import { CONTEST_FRAGMENT, linksIn } from '../../formats/link-text.ts';
import { download } from '../widgets/download.ts';
import { fetched } from '../widgets/fetched.ts';
import { readUpTo } from '../widgets/upload.ts';
import type { App } from './app.ts';
import { findGame } from './catalogue.ts';
import { openComparison } from './contests/open-comparison.ts';

/** A name made of the game and whatever in its seed is safe in any file system. */
export function fileNameFor(
  { game, seed }: Pick<Recording, 'game' | 'seed'>,
  extension: string,
): string {
  const words = seed.slice(0, 48).match(/[a-z\d]+/gi) ?? [];
  return `${[game, ...words].join('-')}.${extension}`;
}

export async function saveRecording(recording: Recording): Promise<void> {
  const { shareable } = await fetched('The writer', import('../../formats/shareable.ts'));
  const json = JSON.stringify(shareable(await findGame(recording.game), recording));
  download(fileNameFor(recording, 'json'), [json, '\n'], 'application/json');
}

export async function watchFile(app: App, file: File): Promise<void> {
  const { LARGEST_FILE, readRecordingOrLink } = await fetched(
    'The reader',
    import('../../formats/link.ts'),
  );
  await app.navigation.watch(
    await readRecordingOrLink(await readUpTo(file, LARGEST_FILE), findGame),
  );
}

export async function openLink(app: App, text: string): Promise<void> {
  const links = linksIn(text);
  const [link = text] = links;
  if (links.length > 1) return openComparison(app, text);
  const { readLink } = await fetched('The reader', import('../../formats/link.ts'));
  const recording = await readLink(link, findGame);
  return link.startsWith(CONTEST_FRAGMENT)
    ? app.navigation.open(link)
    : app.navigation.watch(recording);
}
