/** A listing in ASCII, with the escapes that Spectrum tools such as `listbasic` use. */
import { at } from '../../engine/lists.ts';
import type { BasicLine } from './basic.ts';
import { BLOCKS } from './characters.ts';

/** Half of a block graphic: empty, its top, its bottom, or both. */
const HALVES = " '.:";

export function plainText(lines: readonly BasicLine[]): string {
  return lines.map(({ number, text }) => `${number} ${escaped(text)}\n`).join('');
}

function escaped(line: string): string {
  return line.replace(/[▀-▟]/g, (block) => {
    const quarters = BLOCKS.indexOf(block);
    return `\\${half(quarters >> 1)}${half(quarters)}`;
  });
}

function half(quarters: number): string {
  return at(HALVES, (quarters & 1) | ((quarters & 4) >> 1));
}
