/** A recording or a list in the fragment of the page's URL. See docs/recordings.md. */
import { InputError } from '../engine/errors.ts';
import { pack, unpack } from '../engine/packing.ts';
import { checkRecording, type Recording } from '../engine/recording.ts';
import { LARGEST_LIST_FILE, readList, type List } from '../puzzles/list.ts';
import { FRAGMENT, isLink, linksIn, LIST_FRAGMENT, type Fragment } from './link-text.ts';
import { checkBulk, LARGEST_FILE, readRecording } from './recording-file.ts';
import { withoutShippedFiles, withShippedFiles } from './shipped-files.ts';

export { isLink, LARGEST_FILE };

/** The longest that is worth offering. Longer links are still made and read. */
export const LONGEST_LINK = 8000;

const DAMAGED = 'The link is cut short or damaged: ask for it again, or for the recording file.';
const DAMAGED_LIST = 'The link is cut short or damaged: ask for it again, or for the list’s file.';

export function linkTo(recording: Recording, pageUrl: string, kind: Fragment = FRAGMENT): string {
  const json = JSON.stringify(withoutShippedFiles(recording));
  return packed(pageUrl, kind, new TextEncoder().encode(json));
}

export function linkToList(file: Uint8Array, pageUrl: string): string {
  return packed(pageUrl, LIST_FRAGMENT, file);
}

/** Of several in one text, the last. */
export function readLink(text: string): Recording {
  const link = linksIn(text).at(-1);
  if (link === undefined) {
    throw new InputError(`The link is cut short or holds no recording: it has no ${FRAGMENT}.`);
  }
  const json = unpacked(link, LARGEST_FILE);
  if (json === 'damaged') throw new InputError(DAMAGED);
  if (json === 'too large') {
    throw new InputError("The link's recording is too large: the limit is 32 MB.");
  }
  checkBulk(json);
  return withShippedFiles(checkRecording(parse(json)));
}

export function readListLink(text: string): List {
  const file = unpacked(linksIn(text, [LIST_FRAGMENT]).at(-1) ?? '', LARGEST_LIST_FILE);
  if (file === 'too large')
    throw new InputError("The link's list is too large: the limit is 2 MB.");
  if (file === 'damaged' || file.length === 0) throw new InputError(DAMAGED_LIST);
  return readList(file);
}

/** A file's bytes, of which a host need read no more than one past `LARGEST_FILE`. */
export function readRecordingOrLink(bytes: Uint8Array): Recording {
  const text = new TextDecoder().decode(bytes);
  return bytes.length <= LARGEST_FILE && isLink(text) ? readLink(text) : readRecording(bytes);
}

/** A way to read each recording that a file holds: its own, or one for each link in it. */
export function recordingsIn(bytes: Uint8Array): (() => Recording)[] {
  const links = bytes.length <= LARGEST_FILE ? linksIn(new TextDecoder().decode(bytes)) : [];
  return links.length > 0
    ? links.map((link) => () => readLink(link))
    : [() => readRecording(bytes)];
}

function parse(json: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(json));
  } catch {
    throw new InputError(DAMAGED);
  }
}

function packed(pageUrl: string, fragment: Fragment, bytes: Uint8Array): string {
  const url = new URL(pageUrl);
  url.hash = fragment + pack(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return url.href;
}

function unpacked(link: string, mostBytes: number): ReturnType<typeof unpack> {
  const payload = link.slice(FRAGMENT.length);
  return unpack(payload.replaceAll('-', '+').replaceAll('_', '/'), mostBytes);
}
