/** A BASIC program as the Spectrum saves it, in a `.tap` file. */
import { FIRST_KEYWORD, KEYWORDS, tokensOf, type BasicLine, type Token } from './basic.ts';
import { BLOCKS, FIRST_BLOCK } from './characters.ts';

const [HEADER, DATA] = [0x00, 0xff];
const PROGRAM = 0;
const NAME_LENGTH = 10;
const [ENTER, NUMBER] = [0x0d, 0x0e];

/** It runs from `startLine` once it has loaded. Its numbers must be whole, and below 65,536. */
export function tapeOf(name: string, lines: readonly BasicLine[], startLine: number): Uint8Array {
  const program = lines.flatMap(lineBytes);
  const length = word(program.length);
  // The second length is where the variables begin, and none is saved.
  const header = [
    PROGRAM,
    ...codes(name.padEnd(NAME_LENGTH)),
    ...length,
    ...word(startLine),
    ...length,
  ];
  return Uint8Array.from([...block(HEADER, header), ...block(DATA, program)]);
}

function block(flag: number, bytes: readonly number[]): number[] {
  const parity = bytes.reduce((sum, byte) => sum ^ byte, flag);
  return [...word(bytes.length + 2), flag, ...bytes, parity];
}

function lineBytes({ number, text }: BasicLine): number[] {
  const bytes = [...tokensOf(text).flatMap(tokenBytes), ENTER];
  return [...word(number).reverse(), ...word(bytes.length), ...bytes];
}

function tokenBytes({ kind, text }: Token): number[] {
  switch (kind) {
    case 'keyword':
      return [FIRST_KEYWORD + KEYWORDS.indexOf(text)];
    // The digits are only for show: the machine reads the five bytes after them.
    case 'number':
      return [...codes(text), NUMBER, 0, 0, ...word(Number(text)), 0];
    // LIST puts them back around the keywords.
    case 'space':
      return [];
    default:
      return codes(text);
  }
}

function codes(text: string): number[] {
  return Array.from(text, (character) => {
    const quarters = BLOCKS.indexOf(character);
    return quarters > 0 ? FIRST_BLOCK + quarters : character.charCodeAt(0);
  });
}

/** Low byte first. */
function word(value: number): number[] {
  return [value & 0xff, value >> 8];
}
