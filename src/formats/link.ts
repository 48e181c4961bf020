/** A recording in the fragment of the page's URL. See docs/recordings.md. */
import { InputError } from '../engine/errors.ts';
import { pack, unpack } from '../engine/packing.ts';
import { checkRecording, type Recording } from '../engine/recording.ts';
import { FRAGMENT, isLink, payloadOf } from './link-text.ts';
import { checkBulk, LARGEST_FILE, readRecording } from './recording-file.ts';

export { isLink, LARGEST_FILE };

/** The longest that is worth offering. Longer links are still made and read. */
export const LONGEST_LINK = 8000;

const DAMAGED = 'The link is cut short or damaged: ask for it again, or for the recording file.';

export function linkTo(recording: Recording, pageUrl: string): string {
  const base64 = pack(new TextEncoder().encode(JSON.stringify(recording)));
  const url = new URL(pageUrl);
  url.hash = FRAGMENT + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return url.href;
}

export function readLink(text: string): Recording {
  const payload = payloadOf(text);
  if (payload === undefined) {
    throw new InputError(`The link is cut short or holds no recording: it has no ${FRAGMENT}.`);
  }
  const json = unpack(payload.replaceAll('-', '+').replaceAll('_', '/'), LARGEST_FILE);
  if (json === 'damaged') throw new InputError(DAMAGED);
  if (json === 'too large') {
    throw new InputError("The link's recording is too large: the limit is 32 MB.");
  }
  checkBulk(json);
  return checkRecording(parse(json));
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
