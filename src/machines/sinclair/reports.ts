/** The reports with which BASIC stops. */

const MESSAGES = {
  '0': 'OK',
  '1': 'NEXT without FOR',
  '2': 'Variable not found',
  '3': 'Subscript wrong',
  '4': 'Out of memory',
  '5': 'Out of screen',
  '6': 'Number too big',
  '7': 'RETURN without GOSUB',
  '9': 'STOP statement',
  A: 'Invalid argument',
  B: 'Integer out of range',
  C: 'Nonsense in BASIC',
  D: 'BREAK - CONT repeats',
  E: 'Out of DATA',
  F: 'Invalid file name',
  G: 'No room for line',
  H: 'STOP in INPUT',
  I: 'FOR without NEXT',
  J: 'Invalid I/O device',
  K: 'Invalid colour',
  L: 'BREAK into program',
  M: 'RAMTOP no good',
  N: 'Statement lost',
  O: 'Invalid stream',
  P: 'FN without DEF',
  Q: 'Parameter error',
  R: 'Tape loading error',
  // The rest are ours.
  S: 'USR calls machine code, which is not emulated',
  T: 'Statement takes too long',
  U: 'No room for another tape',
};

export type ReportCode = keyof typeof MESSAGES;

export class Report extends Error {
  constructor(readonly code: ReportCode) {
    super(`${code} ${MESSAGES[code]}`);
  }
}

export function fail(code: ReportCode): never {
  throw new Report(code);
}
