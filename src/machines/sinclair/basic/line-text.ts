/** A tokenised line, as people read it. */
import { AT, COMMA, ENTER, FIRST_KEYWORD, FIRST_UDG, operandsOf } from '../characters.ts';
import { SPACE, TAB, unicodeOf } from '../characters.ts';
import { keywordOf, spelled } from '../keywords.ts';
import { NUMBER_BYTES } from './numbers.ts';
import type { BasicLine } from './program.ts';
import { NUMBER_MARK } from './tokeniser.ts';

export interface Piece {
  kind: 'keyword' | 'string' | 'remark' | 'other';
  /** Still in the machine's codes. */
  text: string;
}

/** Without the numbers' hidden bytes. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    const code = text.charCodeAt(start);
    let kind: Piece['kind'] = 'other';
    if (text[start] === NUMBER_MARK) {
      end = start + 1 + NUMBER_BYTES;
      continue;
    }
    if (text[start] === '"') [kind, end] = ['string', text.indexOf('"', start + 1) + 1 || Infinity];
    else if (code >= FIRST_KEYWORD) [kind, end] = ['keyword', start + 1];
    else end = start + 1 + operandsOf(code);
    const last = pieces.at(-1);
    if (kind === 'other' && last?.kind === kind) last.text += text.slice(start, end);
    else pieces.push({ kind, text: text.slice(start, end) });
    if (keywordOf(code) === 'REM') return [...pieces, { kind: 'remark', text: text.slice(end) }];
  }
  return pieces;
}

/** What LIST prints after a line's number. */
export function visibleText(text: string): string {
  return piecesOf(text)
    .map((piece) => piece.text)
    .join('');
}

/** The same with each keyword spelled and spaced. */
export function spelledPieces(text: string): Piece[] {
  let followsSpace = true;
  return piecesOf(text).map(({ kind, text }) => {
    const shown = kind === 'keyword' ? spelled(text.charCodeAt(0), followsSpace) : text;
    followsSpace = shown.endsWith(' ');
    return { kind, text: shown };
  });
}

/** Codes in Unicode. A user-defined graphic is `▒`, and moving the print position is a space. */
export function readable(text: string): string {
  let result = '';
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= FIRST_KEYWORD) result += spelled(code, /(^| )$/.test(result.slice(-1)));
    else if (code >= SPACE) result += code >= FIRST_UDG ? '▒' : unicodeOf(code);
    else if ([COMMA, ENTER, AT, TAB].includes(code)) result += ' ';
    index += operandsOf(code);
  }
  return result;
}

/** A line as LIST prints it, with `>` if it is the current one. */
export function listed({ number, text }: BasicLine, current: number): string {
  const body = visibleText(text);
  const isCurrent = number === current;
  // The mark takes the place of the first keyword's space.
  const code = body.charCodeAt(0);
  const rest = isCurrent && code >= FIRST_KEYWORD ? spelled(code, true) + body.slice(1) : body;
  return `${String(number).padStart(4)}${isCurrent ? '>' : ''}${rest}\r`;
}
