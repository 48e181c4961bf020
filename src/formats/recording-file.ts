import { InputError } from '../engine/errors.ts';
import { checkRecording, MOST_MOVES, TOO_MANY_MOVES, type Recording } from '../engine/recording.ts';

export const LARGEST_FILE = 32 * 1024 * 1024;

/** Far more of each than a recording has besides its moves. */
const SPARE = 100_000;

/** A host need read no more than one byte past `LARGEST_FILE` to have a file refused. */
export function readRecording(bytes: Uint8Array): Recording {
  if (bytes.length > LARGEST_FILE) {
    throw new InputError('The file is too large for a recording: the limit is 32 MB.');
  }
  checkBulk(bytes);
  return checkRecording(parse(new TextDecoder().decode(bytes).trim()));
}

/**
 * JSON.parse can take thirty times a text's size in memory, so this first refuses one that has more
 * lists, items or fields than the longest recording.
 */
export function checkBulk(json: Uint8Array): void {
  let [lists, items, fields, inString] = [0, 0, 0, false];
  for (let index = 0; index < json.length; index++) {
    const character = String.fromCharCode(json[index] ?? 0);
    if (character === '"') inString = !inString;
    else if (inString) index += Number(character === '\\');
    else if (character === '[') lists += 1;
    else if (character === ',') items += 1;
    else if (character === '{' || character === ':') fields += 1;
  }
  if (lists > MOST_MOVES + SPARE || items > 3 * MOST_MOVES + SPARE || fields > SPARE)
    throw new InputError(TOO_MANY_MOVES);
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
