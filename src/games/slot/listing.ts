/** Our reconstruction of the program, in Sinclair BASIC. It is the game's only source. */
import source from '../../../assets/slot/listing.bas?raw';
import type { BasicLine } from '../../machines/sinclair/basic/program.ts';
import { tokeniseLine } from '../../machines/sinclair/basic/tokeniser.ts';
import { chr, codeOf } from '../../machines/sinclair/characters.ts';
import { RULES, type Rules } from './rules.ts';

/** The lines that the game looks on at. */
export const LINES = {
  lost: 60,
  tryYourLuck: 70,
  input: 110,
  cabinet: 130,
  afterCabinet: 290,
  reels: [340, 370, 400],
  faulty: 420,
  paid: 470,
  spinning: 520,
  flashing: 600,
  start: 730,
};

export const MENDED_LINE = '420 IF X<>F THEN GO TO 40';

const listings = new Map<Rules, BasicLine[]>();

export function listingFor(rules: Rules): BasicLine[] {
  let lines = listings.get(rules);
  if (!lines) {
    const text = rules === 'fixed' ? source.replace(/^420 .*/m, MENDED_LINE) : source;
    lines = [...text.matchAll(/^(\d+) (.*)$/gm)].map(([, number, typed = '']) => {
      const codes = typed.replace(/./g, (character) => chr(codeOf(character) ?? 0));
      return { number: Number(number), text: tokeniseLine(codes, new Set()).text };
    });
    listings.set(rules, lines);
  }
  return lines;
}

/** The rules that a program's line 420 stands for, unless it is neither of ours. */
export function rulesIn(lines: readonly BasicLine[]): Rules | undefined {
  const faulty = (program: readonly BasicLine[]): string | undefined =>
    program
      .find(({ number }) => number === LINES.faulty)
      ?.text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
  return RULES.find((rules) => faulty(listingFor(rules)) === faulty(lines));
}
