/** What a thing is that was picked, dropped or pasted. */
import { filetypemime } from 'magic-bytes.js';
import { InputError } from '../../../engine/errors.ts';
import { FORMAT } from '../../../engine/recording.ts';
import { CONTEST_FRAGMENT, FRAGMENT, linksIn, LIST_FRAGMENT } from '../../../formats/link-text.ts';
import { keywordsFrom } from '../../../machines/sinclair/keywords.ts';
import { queryIn } from '../../session/address.ts';
import { BACKUP_FORMAT } from '../backup/backup-file.ts';
import { extensionFor } from '../disk/file-types.ts';

/** `results` is text with several links to games. */
export type FileKind = 'backup' | 'saved disk' | 'disk file' | 'recording' | 'results' | 'words';

export type Identified =
  { kind: FileKind } | { kind: 'tape' | 'listing' } | { kind: 'address'; address: string };

/** A link may come at the end of a long letter. */
const GLANCE_BYTES = 1024 * 1024;

const BACKUP_HEADING = new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`);

/** Workbooks and other documents are zips too. The importer says which of them it can read. */
const DOCUMENT_NAME = /\.(?:xls[xmb]|xltx|docx|pptx|od[stp]|numbers|pages)$/i;
const DOCUMENT_PART = /\[Content_Types\]\.xml|xl\/workbook\.|META-INF\/manifest\.xml/;

/** A first block of 19 bytes, whose flag says that it is a header. */
const TAPE_HEADER = '\x13\0\0';
const STATEMENT = new RegExp(
  `^ *\\d+ *(?:${keywordsFrom('DEF FN', 'COPY').join('|').replaceAll(' ', ' ?')})`,
  'i',
);

const MEDIA: Partial<Record<string, string>> = {
  image: 'a picture',
  video: 'a video',
  audio: 'a sound',
};

const NOTHING_TO_OPEN = {
  'a table of scores': /^place,name,score(?:\r?\n|,solved,attempt,)/,
  'a printout':
    /^WHEEL-OF-FORTUNE\r?\n.*\r?\n-{26}\r?$|^[A-Z\d_.-]{1,12}\r?\n\r?\n {2}1 {2}.{12} {2}\S/m,
};

/** Throws for a file that nothing could open. */
export async function identify(given: File | string): Promise<Identified> {
  if (typeof given === 'string') return identifyText(given);
  const { name } = given;
  const head = await textOf(given, 0);
  if (head.startsWith('PK\x03\x04') || /\.zip$/i.test(name)) {
    // A zip ends with the names of its files.
    const isDocument =
      DOCUMENT_NAME.test(name) || DOCUMENT_PART.test(await textOf(given, -GLANCE_BYTES));
    return { kind: isDocument ? 'words' : 'saved disk' };
  }
  if (/\.(?:tap|tzx)$/i.test(name) || head.startsWith(TAPE_HEADER)) return { kind: 'tape' };
  if (/\.bas$/i.test(name)) return { kind: 'listing' };
  if (BACKUP_HEADING.test(head)) return { kind: 'backup' };
  const [ours] = Object.entries(NOTHING_TO_OPEN).find(([, start]) => start.test(head)) ?? [];
  const medium = (await mediumOf(given, head)) ?? ours;
  if (medium) throw new InputError(`${name} is ${medium}, so there is nothing to open in it.`);
  // Plain lists of words are called .lst too.
  const isListFile = /\.LST$/i.test(name) && /^\s*(?:\{|$)/.test(head);
  if (isListFile || extensionFor(head) || /\.(?:PU?Z|HI|BAD)$/i.test(name))
    return { kind: 'disk file' };
  // Packed bytes spell a link's mark by chance.
  return head.includes('\0') ? { kind: 'words' } : identifyText(head);
}

/** Short signatures begin words too, so only a file with control characters is held to them. */
async function mediumOf(file: File, head: string): Promise<string | undefined> {
  const bytes = new Uint8Array(await file.slice(0, 64).arrayBuffer());
  // A byte order mark for UTF-16 is also how some MP3s begin.
  if (!/(?!\s)\p{Cc}/u.test(head) || (bytes[0] === 0xff && bytes[1] === 0xfe)) return undefined;
  return filetypemime(bytes)
    .map((type) => MEDIA[type.split('/', 1).join()])
    .find(Boolean);
}

function identifyText(text: string): Identified {
  if (text.includes(`"${FORMAT}"`)) return { kind: 'recording' };
  const games = linksIn(text, [FRAGMENT, CONTEST_FRAGMENT]);
  if (games.length > 1) return { kind: 'results' };
  const address = games[0] ?? (queryIn(text) ?? '') + (linksIn(text, [LIST_FRAGMENT])[0] ?? '');
  if (address) return { kind: 'address', address };
  return { kind: isListing(text) ? 'listing' : 'words' };
}

/** A numbered list of words may have `print` and `run` in it, but not in every row and with signs too. */
function isListing(text: string): boolean {
  const rows = text.match(/^ *\d+.*/gm) ?? [];
  return rows.every((row) => STATEMENT.test(row)) && rows.some((row) => /["=]/.test(row));
}

async function textOf(file: File, start: number): Promise<string> {
  try {
    return await file.slice(start).slice(0, GLANCE_BYTES).text();
  } catch (cause) {
    throw new InputError(`${file.name} cannot be read; if it is a folder, drop its files.`, {
      cause,
    });
  }
}
