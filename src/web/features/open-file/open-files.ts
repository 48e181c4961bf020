/** Sends whatever was picked, dropped or pasted to its place. */
import { errorMessageOf, InputError } from '../../../engine/errors.ts';
import { counted } from '../../../engine/words.ts';
import { LARGEST_FILE } from '../../../formats/link.ts';
import { isHomework } from '../../session/contest.ts';
import { readRecordingFile } from '../../session/links.ts';
import { withProgress } from '../../session/progress.ts';
import { readUpTo } from '../../widgets/upload.ts';
import { addFiles } from '../disk/add-files.ts';
import { openDiskPanel } from '../disk/disk-panel.tsx';
import type { Host } from '../host.ts';
import { openLibrary, openNewList } from '../lists/open-lists.tsx';
import { openListing, openProgram, typeIn } from '../programs/open-program.ts';
import { isShowingResults, openResults } from '../results/results-dialog.tsx';
import { listFinder } from '../results/set-lists.ts';
import { identify, type FileKind } from './identify.ts';

/** Something that takes the screen or a dialog. */
interface Job {
  name: string;
  open: () => Promise<void>;
}

/** Words are taken only while Wheel is on the screen, since elsewhere a paste is more likely a slip. */
export async function openPasted(host: Host, text: string): Promise<void> {
  const { kind } = await identify(text);
  // Beside BASIC, even a listing with mistakes is meant as one, and is told of them.
  const isBasic = ['slot', 'basic'].includes(host.controller.peek()?.card.id ?? '');
  if (isBasic && ['words', 'listing'].includes(kind) && typeIn(host, text)) return;
  if (kind === 'listing' || (isBasic && kind === 'words' && /^ *\d+ +[a-z]/im.test(text)))
    await openListing(host, text);
  else if (kind !== 'words') await openLink(host, text);
  else if (host.controller.peek()?.card.id === 'wheel') await openNewList(host, text);
}

export async function openLink(host: Host, text: string): Promise<void> {
  const found = await identify(text);
  if (found.kind === 'address') return host.openAddress(found.address);
  if (found.kind === 'results') return openResults(host, text);
  if (found.kind === 'recording') return watchFile(host, new File([text], ''));
  throw new InputError('There is no link to a game in that.');
}

/** A file that is nothing else is taken as what was `asked` for, whose reader says what is wrong. */
export async function openFiles(
  host: Host,
  files: readonly File[],
  asked: FileKind = 'words',
): Promise<void> {
  const refusals: (string | undefined)[] = [];
  const [games, others, stored]: [[File, Job?][], Job[], [File, FileKind][]] = [[], [], []];
  const sort = async (file: File): Promise<void> => {
    const identified = await identify(file);
    const found = identified.kind === 'words' ? { kind: asked } : identified;
    const job = (open: Job['open']): Job => ({ name: file.name, open });
    if (found.kind === 'address') {
      const open = job(() => host.openAddress(found.address));
      if (/^#[rc]/.test(found.address)) games.push([file, open]);
      else others.push(open);
    } else if (found.kind === 'recording') games.push([file, job(() => watchFile(host, file))]);
    else if (found.kind === 'results') games.push([file]);
    else if (found.kind === 'words') others.push(job(() => openNewList(host, file)));
    else if (found.kind === 'tape' || found.kind === 'listing')
      others.push(job(() => openProgram(host, file, found.kind === 'tape')));
    else stored.push([file, found.kind]);
  };
  for (const file of files) refusals.push(await errorMessageOf(() => sort(file)));

  const { words, place } = stored.length > 0 ? await addFiles(host.store, stored) : {};
  const show = place && (place === 'lists' ? openLibrary : openDiskPanel);
  await openFirst(host, [...jobsFor(host, games), ...others], [words, ...refusals], show);
}

/** One game is opened, and several go to Results. */
function jobsFor(host: Host, games: readonly [File, Job?][]): Job[] {
  const [[first, job] = [], second] = games;
  if (!first) return [];
  if (job && !second && !isShowingResults(host)) return [job];
  const files = games.map(([file]) => file);
  return [{ name: first.name, open: () => openResults(host, files) }];
}

async function watchFile(host: Host, file: File): Promise<void> {
  const bytes = await readUpTo(file, LARGEST_FILE);
  const recording = await withProgress(host.notes, (progress) =>
    readRecordingFile(bytes, listFinder(host.store), progress),
  );
  await (isHomework(recording) ? openResults(host, [file]) : host.watch(recording));
}

/** Only one can be on show, so a note offers the rest in turn. */
async function openFirst(
  host: Host,
  jobs: readonly Job[],
  messages: (string | undefined)[],
  otherwise?: (host: Host) => Promise<void>,
): Promise<void> {
  const waiting = [...jobs];
  let isOpen = false;
  for (let job; !isOpen && (job = waiting.shift());) {
    const refusal = await errorMessageOf(job.open, job.name);
    messages.push(refusal);
    isOpen = refusal === undefined;
  }
  if (!isOpen) await otherwise?.(host);
  const words = messages.filter(Boolean).join(' ');
  if (words) host.notes.add({ words });

  const [next] = waiting;
  if (!next) return;
  const topic = `waiting ${waiting.map(({ name }) => name).join('/')}`;
  const run = (): Promise<void> => {
    host.notes.withdraw(topic);
    return openFirst(host, waiting, []);
  };
  const more = waiting.length > 1 ? `, then ${counted(waiting.length - 1, 'more file')}` : '';
  host.notes.add({
    topic,
    words: `${next.name} is next${more}.`,
    action: { label: 'Open it', run },
  });
}
