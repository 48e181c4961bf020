/** Variables as the machine lays them out, for tapes and for PEEK. */
import { range } from '../../../engine/lists.ts';
import { chr } from '../characters.ts';
import { wordIn, wordText } from '../memory.ts';
import { fail } from '../reports.ts';
import { decodeNumber, encodeNumber, NUMBER_BYTES } from './numbers.ts';
import type { Variable, Variables } from './variables.ts';

/** The top three bits of a variable's first byte. The rest are its first letter. */
const [STRING, NUMBER, NUMBERS, LONG_NAME, STRINGS, LOOP] = [0x40, 0x60, 0x80, 0xa0, 0xc0, 0xe0];
const LETTER = 0x1f;
const LAST_OF_NAME = 0x80;

export function encodeVariable(variable: Variable): string {
  const { name, value, loop, sizes, rows } = variable;
  const first = (kind: number): string => chr(kind | (name.charCodeAt(0) & LETTER));
  const counted = (text: string): string => wordText(text.length) + text;
  const isText = name.endsWith('$');
  if (sizes.length > 0) return first(isText ? STRINGS : NUMBERS) + counted(encodeArray(variable));
  if (isText) return first(STRING) + counted(rows.join(''));
  if (loop) {
    const numbers = [value, loop.limit, loop.step].map(encodeNumber).join('');
    return first(LOOP) + numbers + wordText(loop.line) + chr(loop.statement & 0xff);
  }
  if (name.length === 1) return first(NUMBER) + encodeNumber(value);
  const last = chr(name.charCodeAt(name.length - 1) | LAST_OF_NAME);
  return first(LONG_NAME) + name.slice(1, -1) + last + encodeNumber(value);
}

export function encodeArray({ sizes, rows, numbers }: Variable): string {
  const contents = rows.join('') + numbers.map(encodeNumber).join('');
  return chr(sizes.length) + sizes.map(wordText).join('') + contents;
}

/** Adds them to those that there are. It stops at the first that makes no sense. */
export function decodeVariables(text: string, variables: Variables): void {
  for (let start = 0; text.charCodeAt(start) & LETTER;) {
    const kind = text.charCodeAt(start) & ~LETTER;
    let name = chr(NUMBER | (text.charCodeAt(start++) & LETTER));
    if (kind < STRING) return;
    if (kind === STRING || kind === NUMBERS || kind === STRINGS) {
      const contents = text.slice(start + 2, start + 2 + wordIn(text, start));
      const variable = variables.named(name + (kind === NUMBERS ? '(' : '$'));
      if (kind === STRING) variables.setString(variable, contents);
      else decodeArray(contents, variable, variables);
      start += 2 + contents.length;
      continue;
    }
    for (let isLast = kind !== LONG_NAME; !isLast && start < text.length; start++) {
      isLast = text.charCodeAt(start) >= LAST_OF_NAME;
      name += chr(text.charCodeAt(start) & ~LAST_OF_NAME).replace(/[$(]/, '?');
    }
    const number = (): number => decodeNumber(text, (start += NUMBER_BYTES) - NUMBER_BYTES);
    if (kind !== LOOP) variables.setNumber(variables.named(name), number());
    else {
      const [value, limit, step] = [number(), number(), number()];
      const place = { line: wordIn(text, start), statement: text.charCodeAt(start + 2) || 0 };
      variables.setLoop(variables.named(name), value, { limit, step, ...place });
      start += 3;
    }
  }
}

export function decodeArray(text: string, variable: Variable, variables: Variables): void {
  const sizes = range(text.charCodeAt(0) || fail('3')).map((index) => wordIn(text, 1 + 2 * index));
  variables.setArray(variable, sizes);
  const start = 1 + 2 * sizes.length;
  variable.numbers = variable.numbers.map((_, at) => decodeNumber(text, start + at * NUMBER_BYTES));
  variable.rows = variable.rows.map(({ length }, at) =>
    text.slice(start + at * length, start + (at + 1) * length).padEnd(length),
  );
}
