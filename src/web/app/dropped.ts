/** Sends each file that was dropped on the page to its place. It is fetched at the first drop. */
import { InputError } from '../../engine/errors.ts';
import { FORMAT } from '../../engine/recording.ts';
import { counted } from '../../engine/words.ts';
import { isLink, linksIn } from '../../formats/link-text.ts';
import type { Opening, Receipt } from '../games/card.ts';
import { CARDS } from '../games/list.ts';
import { refusalOf, type Note } from '../widgets/notice.tsx';
import type { App } from './app.ts';
import { loadGame } from './catalogue.ts';
import { isComparing, openComparison } from './contests/comparing.tsx';
import { watchFile } from './files.ts';

/** A link may come at the end of a long letter. */
const GLANCE_BYTES = 1024 * 1024;

export async function openDropped(app: App, files: readonly File[]): Promise<void> {
  const [notes, recordings, others]: [Note[], File[], File[]] = [[], [], []];
  for (const file of files) {
    const sort = async (): Promise<void> => {
      ((await isRecording(file)) ? recordings : others).push(file);
    };
    await succeeds(sort, notes);
  }
  let receipt = undefined as Receipt | undefined;
  if (others.length > 0) await succeeds(async () => (receipt = await handOver(app, others)), notes);
  notes.unshift(...(receipt?.notes ?? []));
  await openFirst(
    app,
    [...(await openingsFor(app, recordings)), ...(receipt?.openings ?? [])],
    notes,
    receipt?.show,
  );
}

/** One game is watched, and several are compared. */
async function openingsFor(app: App, files: readonly File[]): Promise<Opening[]> {
  const [file, second] = files;
  if (!file) return [];
  const links = linksIn(await file.slice(0, GLANCE_BYTES).text());
  const isOne = !second && links.length < 2 && !isComparing(app);
  const open = (): Promise<void> =>
    isOne ? watchFile(app, file).then(app.closeDialog) : openComparison(app, files);
  return [{ name: file.name, open }];
}

/** Refuses a file that nothing could open. */
async function isRecording(file: File): Promise<boolean> {
  const text = await file
    .slice(0, GLANCE_BYTES)
    .text()
    .catch((cause: unknown) => {
      throw new InputError(`${file.name} cannot be read; if it is a folder, drop its files.`, {
        cause,
      });
    });
  const medium = mediumOf(text);
  if (medium) throw new InputError(`${file.name} is ${medium}, so there is nothing to open in it.`);
  // Packed bytes spell a link's mark by chance.
  return !text.includes('\0') && (text.includes(`"${FORMAT}"`) || isLink(text));
}

/** Bytes that are not UTF-8 have become U+FFFD, and WebM's DF A3 happens to be U+07E3. */
function mediumOf(text: string): string | undefined {
  if (/^(?:\ufffdPNG|GIF8[79]a|\ufffd{4}\0|RIFF.{1,4}WEBP|\0.{3}ftyp(?:hei|avif|mif))/s.test(text))
    return 'a picture';
  if (/^(?:\0.{3}ftyp(?!M4A)|.E\u07e3|RIFF.{1,4}AVI )/s.test(text)) return 'a video';
  if (text.startsWith('\x13\0\0\0')) return 'a tape for a Spectrum';
  if (/^10 LET E=2: REM/.test(text)) return 'the slot’s listing';
  if (/^place,name,score\r?\n/.test(text)) return 'a table of scores';
  return /^(?:RIFF.{1,4}WAVE|\0.{3}ftypM4A)/s.test(text) ? 'a sound' : undefined;
}

/** To the first game that takes files, whichever is showing. */
async function handOver(app: App, files: readonly File[]): Promise<Receipt | undefined> {
  for (const { id } of CARDS) {
    const { page } = await loadGame(id);
    if (page.receive) return page.receive(files, app);
  }
  return undefined;
}

/** Only one can be on show, so a note offers the rest in turn. */
async function openFirst(
  app: App,
  openings: readonly Opening[],
  notes: Note[],
  otherwise?: () => Promise<void>,
): Promise<void> {
  const waiting = [...openings];
  let isOpen = false;
  for (let next; !isOpen && (next = waiting.shift());)
    isOpen = await succeeds(next.open, notes, next.name);
  if (!isOpen && otherwise) await succeeds(otherwise, notes);

  const [next] = waiting;
  if (next) {
    const topic = `waiting ${waiting.map(({ name }) => name).join('/')}`;
    const run = (): Promise<void> => {
      app.notes.withdraw(topic);
      return openFirst(app, waiting, []);
    };
    const more = waiting.length > 1 ? `, then ${counted(waiting.length - 1, 'more file')}` : '';
    const words = `${next.name} is next${more}.`;
    app.notes.add({ topic, words, action: { label: 'Open it', run } });
    if (app.dialog.peek())
      notes.push({ words: `When you close this, a note offers ${next.name}.` });
  }
  tell(app, notes);
}

/** If the work is refused, the reason joins the notes. */
async function succeeds(work: () => unknown, notes: Note[], subject?: string): Promise<boolean> {
  const words = await refusalOf(work, subject);
  if (words !== undefined) notes.push({ words });
  return words === undefined;
}

/** As one note, where the player is looking. */
function tell(app: App, notes: readonly Note[]): void {
  const words = notes.map((note) => note.words).join(' ');
  const action = notes.find((note) => note.action)?.action;
  if (words === '') return;
  if (!app.dialog.peek()) app.notify({ words, action });
  else
    app.dialogNote.value = {
      words,
      action: action && { ...action, run: () => app.attempt(action.run) },
    };
}
