/** A `.tap` file: blocks, each with its length, a flag and a parity byte. */
import { InputError } from '../../engine/errors.ts';
import { chr } from './characters.ts';
import { textOf, wordIn, wordText } from './memory.ts';

const [HEADER, DATA] = [0x00, 0xff];
const HEADER_LENGTH = 17;
export const NAME_LENGTH = 10;

/** By the number that a header has for each, as LOAD announces them. */
export const KINDS = ['Program', 'Number array', 'Character array', 'Bytes'] as const;

/** In place of a starting line, for a program that has none. */
export const NO_START = 0x8000;

/** A header and its block. */
export interface TapeFile {
  kind: (typeof KINDS)[number];
  name: string;
  data: string;
  /** A program's starting line, the address of bytes, or an array's name in the high byte. */
  start: number;
  /** Where a program's variables begin in its data. */
  programLength: number;
}

export function programFile(
  name: string,
  lines: string,
  variables: string,
  start: number,
): TapeFile {
  return { kind: 'Program', name, data: lines + variables, start, programLength: lines.length };
}

export function writeTape(files: readonly TapeFile[]): Uint8Array {
  const blocks = files.map(({ kind, name, data, start, programLength }) => {
    const numbers = [data.length, start, programLength].map(wordText).join('');
    const header = chr(KINDS.indexOf(kind)) + name.padEnd(NAME_LENGTH) + numbers;
    return block(HEADER, header) + block(DATA, data);
  });
  return Uint8Array.from(blocks.join(''), (character) => character.charCodeAt(0));
}

/** Blocks without a header are left out, since only machine code could load them. */
export function readTape(bytes: Uint8Array): TapeFile[] {
  const text = textOf(bytes);
  if (text.startsWith('ZXTape!')) throw new InputError('This is a TZX tape; convert it to TAP.');
  const files: TapeFile[] = [];
  let header: string | undefined;
  for (let start = 0, count = 1; start < text.length || header; count++) {
    const damaged = (fault: string): InputError =>
      new InputError(`The tape is damaged: block ${count}, at byte ${start}, ${fault}.`);
    const end = start + 2 + wordIn(text, start);
    if (end > text.length) throw damaged(start < text.length ? 'is cut short' : 'is missing');
    const contents = text.slice(start + 2, end);
    if (parityOf(contents) !== 0) throw damaged('fails its checksum');
    const data = contents.slice(1, -1);
    if (header) {
      const kind = KINDS[header.charCodeAt(0)];
      const [length, first = 0, second = 0] = [11, 13, 15].map((at) => wordIn(header ?? '', at));
      if (data.length !== length) throw damaged('is not as long as its header says');
      const name = header.slice(1, 1 + NAME_LENGTH);
      if (kind) files.push({ kind, name, data, start: first, programLength: second });
      header = undefined;
    } else if (contents.charCodeAt(0) === HEADER && data.length === HEADER_LENGTH) header = data;
    start = end;
  }
  return files;
}

function block(flag: number, data: string): string {
  return wordText(data.length + 2) + chr(flag) + data + chr(flag ^ parityOf(data));
}

function parityOf(text: string): number {
  let parity = 0;
  for (let index = 0; index < text.length; index++) parity ^= text.charCodeAt(index);
  return parity;
}
