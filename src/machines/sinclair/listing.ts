/** A program as text, as listbasic, zmakebas and BASin write it. See docs/basic.md. */
import { InputError, quote } from '../../engine/errors.ts';
import { at } from '../../engine/lists.ts';
import { mistakeIn } from './basic/interpreter.ts';
import { readable, spelledPieces } from './basic/line-text.ts';
import type { Machine } from './basic/machine.ts';
import { encodeLines, LAST_LINE, merged, type BasicLine } from './basic/program.ts';
import { tokeniseLine } from './basic/tokeniser.ts';
import { encodeVariable } from './basic/variable-bytes.ts';
import { Variable } from './basic/variables.ts';
import { AT, chr, codeOf, FIRST_BLOCK, FIRST_KEYWORD, FIRST_UDG } from './characters.ts';
import { INK, INVERSE, SPACE, TAB } from './characters.ts';
import { NO_START, programFile, type TapeFile } from './tape.ts';

// Node and browsers both have it, but the core is compiled with the types of neither.
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array): string };

/** Half of a block graphic: empty, its top, its bottom, or both. */
const HALVES = " '.:";
/** BASin's letters for INK, PAPER, FLASH, BRIGHT, INVERSE and OVER. */
const COLOUR_LETTERS = 'ipfbvo';
const ESCAPE = /\\(?:[a-u*@`\\]|[ '.:]{2}|#\d{3}|\{[^{}]{1,40}\})|[^ -~]/giu;

/** What word processors and web pages put in place of plain characters. */
const LOOKALIKES: Partial<Record<string, string>> = {
  '\t': ' ',
  '\u00a0': ' ',
  '\x7f': '©',
  '↑': '^',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
  '–': '-',
  '−': '-',
};

/** Twice the longest listing that the machine could hold, were it all keywords. */
export const LARGEST_LISTING = 1_000_000;
const LONGEST_LINE = 0xffff;

/** What BASin writes after `Auto` for a program with no starting line. */
const BASIN_NO_START = 8224;

/** zmakebas numbers a listing with labels like this. */
const [FIRST_NUMBER, NUMBER_STEP] = [10, 2];

interface Row {
  /** In the file, from 1. */
  row: number;
  text: string;
}

/** In ASCII. */
export function writeListing(lines: readonly BasicLine[]): string {
  const write = ({ number, text }: BasicLine): string => {
    const pieces = spelledPieces(text).filter((piece) => piece.text !== '');
    const spelled = pieces.map((piece) => Array.from(piece.text, escaped).join('')).join('');
    return `${number} ${pieces.at(-1)?.kind === 'keyword' ? spelled.trimEnd() : spelled}\n`;
  };
  return lines.map(write).join('');
}

export function decodeListing(bytes: Uint8Array): string {
  if (bytes.length > 2 * LARGEST_LISTING) throw tooLong();
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  const text = new TextDecoder('utf-8').decode(bytes);
  return text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text;
}

/** Throws a sentence that names the first line that cannot be read. The machine only checks syntax. */
export function readListing(source: string, name: string, machine: Machine): TapeFile {
  if (source.length > LARGEST_LISTING) throw tooLong();
  const rows = rowsOf(source);
  const isHeading = ({ text }: Row): boolean =>
    /^(Check \w+ *$|Auto \d+ *$|Var [\w $]+: )/i.test(text);
  const headings = rows.filter(isHeading);
  const body = rows.filter((row) => !isHeading(row));
  const hasNumbers = body.some(({ text }) => /^\d/.test(text));
  const typed = (hasNumbers ? body : numbered(body)).map(typedLine);
  if (typed.length === 0) throw new InputError('The listing has no lines.');

  // A name may be used on an earlier line than the one that gives it a value.
  const names = new Set<string>();
  for (const { text } of typed) tokeniseLine(text, names);
  const lines = typed.map(({ row, number, text: letters }) => {
    const { text, origins } = tokeniseLine(letters, names);
    const wrongAt = mistakeIn(machine, text);
    if (wrongAt === undefined) return { number, text };
    const rest = readable(letters.slice(origins[wrongAt] ?? Infinity)).trim();
    throw unreadable(row, `line ${number} goes wrong at ${rest ? quote(rest) : 'its end'}`);
  });
  const [, start = NO_START] =
    /^Auto (\d{1,4})\b/im.exec(headings.map(({ text }) => text).join('\n')) ?? [];
  const variables = headings.filter(({ text }) => /^Var/i.test(text)).map(savedVariable);
  const program = merged([], lines);
  const hasStart = Number(start) !== BASIN_NO_START;
  return programFile(
    name,
    encodeLines(program),
    variables.join(''),
    hasStart ? Number(start) : NO_START,
  );
}

/** Without blank lines and comments, and with each that ends in a backslash joined to the next. */
function rowsOf(source: string): Row[] {
  const rows: Row[] = [];
  let continued: Row | undefined;
  for (const [index, line] of source
    .replace(/^\ufeff|\cZ\s*$/g, '')
    .split(/\r\n?|\n/)
    .entries()) {
    if (!continued && /^\s*(#|$)/.test(line)) continue;
    const row = continued ?? { row: index + 1, text: '' };
    if (!continued) rows.push(row);
    const goesOn = line.endsWith('\\') && line.replace(/\\\\/g, '').endsWith('\\');
    row.text += (continued ? line : line.trimStart()).slice(0, goesOn ? -1 : undefined);
    continued = goesOn ? row : undefined;
  }
  return rows;
}

/** For a listing that has labels, `@name:`, in place of line numbers. */
function numbered(rows: readonly Row[]): Row[] {
  const labels = new Map<string, number>();
  const lines: Row[] = [];
  for (const { row, text } of rows) {
    const [whole = '', label] = /^(@[^\s:]+): */.exec(text) ?? [];
    const number = FIRST_NUMBER + NUMBER_STEP * lines.length;
    if (label) labels.set(label, number);
    if (text !== whole) lines.push({ row, text: `${number} ${text.slice(whole.length)}` });
  }
  const resolve = (label: string): string => String(labels.get(label) ?? label);
  return lines.map(({ row, text }) => ({ row, text: text.replace(/(?<!\\)@[^\s:]+/g, resolve) }));
}

function typedLine({ row, text }: Row): Row & BasicLine {
  // A listing that was copied from the screen may mark its current line.
  const [prefix, digits] = /^(\d+)>?/.exec(text) ?? [];
  if (!prefix) throw unreadable(row, `${quote(text)} has no line number`);
  const number = Number(digits);
  if (number > LAST_LINE) throw unreadable(row, `line numbers go up to ${LAST_LINE}`);
  if (text.length > LONGEST_LINE) throw unreadable(row, `line ${number} is too long`);
  return { row, number, text: unescaped(text.slice(prefix.length), row) };
}

/** One of BASin's `Var` lines, as a tape holds it. */
function savedVariable({ row, text }: Row): string {
  const [, name = '', kind = '', sizes, value = ''] =
    /^Var ([a-z][a-z\d]*|[a-z]\$): (Num|NumFOR|NumArray|Str|StrArray)(?:\(([\d, ]+)\))? = (.*)/i.exec(
      text,
    ) ?? [];
  const isText = /^Str/i.test(kind);
  const numbers = isText ? [] : value.split(',').map(Number);
  if (!name || isText !== name.endsWith('$') || !numbers.every(Number.isFinite))
    throw unreadable(row, `${quote(text)} is no variable`);
  const variable = new Variable(name.toLowerCase());
  const [first = 0, limit = 0, step = 0, line = 0, statement = 0] = numbers;
  variable.sizes = sizes?.split(',').map(Number) ?? [];
  variable.value = first;
  if (isText) variable.rows = [unescaped(value.trim().slice(1, -1), row)];
  else if (sizes) variable.numbers = numbers;
  else if (numbers.length > 1) variable.loop = { limit, step, line, statement };
  return encodeVariable(variable);
}

function unescaped(text: string, row: number): string {
  return text.replace(ESCAPE, (found) => {
    const codes = found.startsWith('\\') ? escapedCodes(found.slice(1)) : plainCodes(found);
    if (codes === undefined) throw unreadable(row, `the Spectrum has no ${quote(found)}`);
    return codes;
  });
}

function plainCodes(character: string): string | undefined {
  const code = codeOf(LOOKALIKES[character] ?? character);
  return code === undefined ? undefined : chr(code);
}

function escapedCodes(escape: string): string | undefined {
  if (/^[a-u]$/i.test(escape)) return chr(FIRST_UDG + (escape.charCodeAt(0) & 0x1f) - 1);
  if (escape.length === 1) return escape === '*' ? plainCodes('©') : escape;
  if (escape.length === 2) {
    const [left = 0, right = 0] = Array.from(escape, (half) => HALVES.indexOf(half));
    return chr(FIRST_BLOCK + 2 * quartersOf(left) + quartersOf(right));
  }
  const inner = escape.replace(/[#{}]/g, '').toLowerCase();
  if (/^(\d+|0x[\da-f]+)$/.test(inner))
    return Number(inner) > 0xff ? undefined : chr(Number(inner));
  const [, place, row, column = 0] =
    /^(at?|t(?:ab)?) *(\d{1,2})(?:, *(\d{1,2}))?$/.exec(inner) ?? [];
  if (place) return chr(place.startsWith('a') ? AT : TAB, Number(row), Number(column));
  if (!/^( *([ipfbo]\d|v[in01]))+$/.test(inner)) return undefined;
  return inner.replace(/ *(.)(.)/g, (_, letter: string, value: string) =>
    letter === 'v'
      ? chr(INVERSE, Number('i1'.includes(value)))
      : chr(INK + COLOUR_LETTERS.indexOf(letter), Number(value)),
  );
}

/** The right half's bits in a block's code. */
function quartersOf(half: number): number {
  return (half & 1) | ((half & 2) << 1);
}

function escaped(character: string): string {
  const code = character.charCodeAt(0);
  const half = (bits: number): string => at(HALVES, (bits & 1) | ((bits & 4) >> 1));
  if (code < SPACE || code >= FIRST_KEYWORD) return `\\{${code}}`;
  if (code >= FIRST_UDG) return `\\${chr(code - FIRST_UDG + 97)}`;
  if (code >= FIRST_BLOCK) return `\\${half(code >> 1)}${half(code)}`;
  return character === '\\' ? '\\\\' : code === codeOf('©') ? '\\*' : character;
}

function unreadable(row: number, fault: string): InputError {
  return new InputError(`Row ${row} of the listing cannot be read: ${fault}.`);
}

function tooLong(): InputError {
  return new InputError('The listing is far too long for a 48K Spectrum.');
}
