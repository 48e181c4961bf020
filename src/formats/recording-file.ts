import { InputError } from '../engine/errors.ts';
import { checkRecording, type Recording } from '../engine/recording.ts';

export const LARGEST_FILE = 32 * 1024 * 1024;

/** A host need read no more than one byte past `LARGEST_FILE` to have a file refused. */
export function readRecording(bytes: Uint8Array): Recording {
  if (bytes.length > LARGEST_FILE) {
    throw new InputError('The file is too large for a recording: the limit is 32 MB.');
  }
  return checkRecording(parse(new TextDecoder().decode(bytes).trim()));
}

function parse(text: string): unknown {
  if (text === '') throw new InputError('The file is empty.');
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      text.startsWith('{')
        ? 'The recording is cut short or damaged: it is not valid JSON.'
        : 'The file is not a recording: it is not JSON in UTF-8.',
    );
  }
}
