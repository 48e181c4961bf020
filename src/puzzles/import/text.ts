import { InputError } from '../../engine/errors.ts';
import { importTable } from './entries.ts';
import { jsonIn, jsonTable } from './json.ts';
import { checkSize } from './limits.ts';
import type { Choices, Progress, Report } from './report.ts';
import { separatedTable } from './separated.ts';

const SPLITTING_SHARE = 0.3;
const HEAD_LENGTH = 4096;
/** About one random byte in nine is a control character. */
const MOST_CONTROLS = 0.05;
/** DOS and the ST end a text file with it. */
const CONTROL_Z = '\x1a';

/** Imports decoded or pasted text. Throws an InputError if it is no list, or a choice is wrong. */
export function importText(text: string, choices: Choices = {}, progress?: Progress): Report {
  checkSize(text.length);
  const list = text.slice(
    text.startsWith('\ufeff') ? 1 : 0,
    text.endsWith(CONTROL_Z) ? -1 : undefined,
  );
  if (list.trim() === '') throw new InputError('The list is empty.');
  if (isBinary(list)) throw new InputError('The file is not text, or its encoding must be named.');

  const json = jsonIn(list);
  const table = json
    ? jsonTable(json, choices)
    : separatedTable(list, choices, (share) => progress?.(share * SPLITTING_SHARE));
  return importTable(table, choices, (share) =>
    progress?.(SPLITTING_SHARE + share * (1 - SPLITTING_SHARE)),
  );
}

function isBinary(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH);
  return (head.match(/(?![\s\x85])\p{Cc}/gu)?.length ?? 0) > head.length * MOST_CONTROLS;
}
