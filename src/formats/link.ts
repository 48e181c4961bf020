/** A recording or a list in the fragment of the page's URL. See docs/recordings.md. */
import { InputError } from '../engine/errors.ts';
import { pack, unpack } from '../engine/packing.ts';
import { checkRecording, type Recording } from '../engine/recording.ts';
import { LARGEST_LIST_FILE, readList, type List } from '../puzzles/list.ts';
import { FRAGMENT, isLink, LIST_FRAGMENT, payloadOf, type Fragment } from './link-text.ts';
import { checkBulk, LARGEST_FILE, readRecording } from './recording-file.ts';

export { isLink, LARGEST_FILE };

/** The longest that is worth offering. Longer links are still made and read. */
export const LONGEST_LINK = 8000;

const DAMAGED = 'The link is cut short or damaged: ask for it again, or for the recording file.';
const DAMAGED_LIST = 'The link is cut short or damaged: ask for it again, or for the list’s file.';

export function linkTo(recording: Recording, pageUrl: string): string {
  return packed(pageUrl, FRAGMENT, new TextEncoder().encode(JSON.stringify(recording)));
}

export function linkToList(file: Uint8Array, pageUrl: string): string {
  return packed(pageUrl, LIST_FRAGMENT, file);
}

export function readLink(text: string): Recording {
  const payload = payloadOf(text, FRAGMENT);
  if (payload === undefined) {
    throw new InputError(`The link is cut short or holds no recording: it has no ${FRAGMENT}.`);
  }
  const json = unpacked(payload, LARGEST_FILE);
  if (json === 'damaged') throw new InputError(DAMAGED);
  if (json === 'too large') {
    throw new InputError("The link's recording is too large: the limit is 32 MB.");
  }
  checkBulk(json);
  return checkRecording(parse(json));
}

export function readListLink(text: string): List {
  const file = unpacked(payloadOf(text, LIST_FRAGMENT) ?? '', LARGEST_LIST_FILE);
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

function unpacked(payload: string, mostBytes: number): ReturnType<typeof unpack> {
  return unpack(payload.replaceAll('-', '+').replaceAll('_', '/'), mostBytes);
}
