/** The text of a BASIC line, taken apart. */

export interface BasicLine {
  number: number;
  text: string;
}

/** The Spectrum's keywords, in the order of its characters from 165. */
export const KEYWORDS = (
  'RND,INKEY$,PI,FN,POINT,SCREEN$,ATTR,AT,TAB,VAL$,CODE,VAL,LEN,SIN,COS,TAN,ASN,ACS,ATN,LN,EXP,' +
  'INT,SQR,SGN,ABS,PEEK,IN,USR,STR$,CHR$,NOT,BIN,OR,AND,<=,>=,<>,LINE,THEN,TO,STEP,DEF FN,CAT,' +
  'FORMAT,MOVE,ERASE,OPEN #,CLOSE #,MERGE,VERIFY,BEEP,CIRCLE,INK,PAPER,FLASH,BRIGHT,INVERSE,' +
  'OVER,OUT,LPRINT,LLIST,STOP,READ,DATA,RESTORE,NEW,BORDER,CONTINUE,DIM,REM,FOR,GO TO,GO SUB,' +
  'INPUT,LOAD,LIST,LET,PAUSE,NEXT,POKE,PRINT,PLOT,RUN,SAVE,RANDOMIZE,IF,CLS,DRAW,CLEAR,RETURN,COPY'
).split(',');
export const FIRST_KEYWORD = 165;

export interface Token {
  kind: 'keyword' | 'number' | 'string' | 'remark' | 'space' | 'other';
  text: string;
}

/** A word is a keyword only if it is one as a whole, so keywords need spaces between them. */
const TOKEN = /REM .*|"[^"]*"|\d+|GO TO|GO SUB|[A-Z]+\$?|<=|>=|<>|./g;

/** Their texts, joined, are the line's. */
export function tokensOf(line: string): Token[] {
  return (line.match(TOKEN) ?? []).flatMap((text): Token[] =>
    text.startsWith('REM ')
      ? [...tokensOf('REM'), ...tokensOf(' '), { kind: 'remark', text: text.slice('REM '.length) }]
      : [{ kind: kindOf(text), text }],
  );
}

function kindOf(text: string): Token['kind'] {
  if (KEYWORDS.includes(text)) return 'keyword';
  if (text.startsWith('"')) return 'string';
  if (text === ' ') return 'space';
  return /^\d/.test(text) ? 'number' : 'other';
}
