import { at } from '../../engine/lists.ts';
import { chr, FIRST_KEYWORD } from './characters.ts';

/** Each is one character, in this order from 165. */
// prettier-ignore
export const KEYWORDS = [
  'RND', 'INKEY$', 'PI', 'FN', 'POINT', 'SCREEN$', 'ATTR', 'AT', 'TAB', 'VAL$', 'CODE', 'VAL', 'LEN',
  'SIN', 'COS', 'TAN', 'ASN', 'ACS', 'ATN', 'LN', 'EXP', 'INT', 'SQR', 'SGN', 'ABS', 'PEEK', 'IN',
  'USR', 'STR$', 'CHR$', 'NOT', 'BIN', 'OR', 'AND', '<=', '>=', '<>', 'LINE', 'THEN', 'TO', 'STEP',
  'DEF FN', 'CAT', 'FORMAT', 'MOVE', 'ERASE', 'OPEN #', 'CLOSE #', 'MERGE', 'VERIFY', 'BEEP',
  'CIRCLE', 'INK', 'PAPER', 'FLASH', 'BRIGHT', 'INVERSE', 'OVER', 'OUT', 'LPRINT', 'LLIST', 'STOP',
  'READ', 'DATA', 'RESTORE', 'NEW', 'BORDER', 'CONTINUE', 'DIM', 'REM', 'FOR', 'GO TO', 'GO SUB',
  'INPUT', 'LOAD', 'LIST', 'LET', 'PAUSE', 'NEXT', 'POKE', 'PRINT', 'PLOT', 'RUN', 'SAVE',
  'RANDOMIZE', 'IF', 'CLS', 'DRAW', 'CLEAR', 'RETURN', 'COPY',
] as const;

export type Keyword = (typeof KEYWORDS)[number];

export function tokenOf(keyword: Keyword): string {
  return chr(FIRST_KEYWORD + KEYWORDS.indexOf(keyword));
}

export function keywordOf(code: number): Keyword | undefined {
  return code >= FIRST_KEYWORD ? KEYWORDS[code - FIRST_KEYWORD] : undefined;
}

/** The keywords from one to another, both included. */
export function keywordsFrom(first: Keyword, last: Keyword): Keyword[] {
  return KEYWORDS.slice(KEYWORDS.indexOf(first), KEYWORDS.indexOf(last) + 1);
}

/** A keyword as it is printed, with the spaces that the machine puts around it. */
export function spelled(code: number, followsSpace: boolean): string {
  const index = code - FIRST_KEYWORD;
  const word = at(KEYWORDS, index);
  const leads = index >= KEYWORDS.indexOf('OR') && /^\w/.test(word) && !followsSpace;
  const trails = index >= KEYWORDS.indexOf('FN') && /[\w$]$/.test(word);
  return `${leads ? ' ' : ''}${word}${trails ? ' ' : ''}`;
}
