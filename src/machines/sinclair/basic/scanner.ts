/** A place in a tokenised line, and the reading of its smallest parts. */
import { operandsOf } from '../characters.ts';
import { keywordOf, type Keyword } from '../keywords.ts';
import type { Machine } from './machine.ts';
import { decodeNumber, LARGEST, NUMBER_BYTES } from './numbers.ts';
import { NUMBER_MARK } from './tokeniser.ts';
import type { Variable } from './variables.ts';

/** A fault in a line's syntax. */
export class Mistake extends Error {
  constructor(readonly position: number) {
    super(`The syntax is wrong at ${position}.`);
  }
}

const NAME = /[a-z](?:[a-z\d ]*[a-z\d])?/iy;
const STRING = /"(?:[^"]|"")*"/y;
const DIGITS = new RegExp(`([\\w .+-]*)${NUMBER_MARK}`, 'y');

/** Two numbers this close are one number, written in digits and in five bytes. */
const ROUNDING_ERROR = 1e-8;

export class Scanner {
  position = 0;
  /** The time that what has been read will take to run, but for what depends on values. */
  cost = 0;
  /** How many operands the expression has so far, which bounds how deep it nests. */
  operands = 0;
  /** Those of the DEF FN that is being read. */
  parameters: readonly Variable[] = [];

  constructor(
    readonly machine: Machine,
    readonly text: string,
  ) {}

  /** The next character, or the keyword that it is. Spaces and colour controls are passed over. */
  get next(): string {
    let code = this.text.charCodeAt(this.position);
    while (code === 32 || operandsOf(code) > 0)
      code = this.text.charCodeAt((this.position += 1 + operandsOf(code)));
    return keywordOf(code) ?? this.text.charAt(this.position);
  }

  get isAtEnd(): boolean {
    return this.next === '' || this.next === ':';
  }

  get isAtLetter(): boolean {
    return /^[a-z]$/i.test(this.next);
  }

  advance(): void {
    if (this.next !== '') this.position++;
  }

  takes(wanted: Keyword | '(' | ')' | ',' | ';' | '$' | '=' | '#' | ':'): boolean {
    if (this.next !== wanted) return false;
    this.position++;
    return true;
  }

  expect(wanted: Parameters<Scanner['takes']>[0]): void {
    if (!this.takes(wanted)) this.refuse();
  }

  expectEnd(): void {
    if (!this.isAtEnd) this.refuse();
  }

  refuse(): never {
    throw new Mistake(Math.min(this.position, this.text.length));
  }

  /** In lower case, without spaces, and with its `$`, which only one letter may have. */
  name(): string {
    if (!this.isAtLetter) this.refuse();
    const name = this.match(NAME).replaceAll(' ', '').toLowerCase();
    return name.length === 1 && this.takes('$') ? `${name}$` : name;
  }

  shortName(): string {
    const { position } = this;
    const name = this.name();
    if (!/^.\$?$/.test(name)) throw new Mistake(position + 1);
    return name;
  }

  string(): string {
    const quoted = this.match(STRING);
    if (quoted === '') throw new Mistake(this.text.length);
    return quoted.slice(1, -1).replaceAll('""', '"');
  }

  /** The machine goes by the hidden bytes. The digits are more exact, unless they lie. */
  number(): number {
    const digits = this.match(DIGITS).slice(0, -1);
    const shown = Number(digits);
    if (this.text[this.position - 1] !== NUMBER_MARK || shown > LARGEST) this.refuse();
    const hidden = decodeNumber(this.text, this.position);
    this.position += NUMBER_BYTES;
    return Math.abs(shown - hidden) < hidden * ROUNDING_ERROR ? shown : hidden;
  }

  /** Passes over the room that DEF FN keeps for a parameter. */
  skipHidden(): void {
    if (this.next === NUMBER_MARK) this.position += 1 + NUMBER_BYTES;
  }

  /** Goes on to the colon or THEN that ends the statement. */
  skipStatement(): void {
    while (!this.isAtEnd && this.next !== 'THEN') {
      if (this.next === NUMBER_MARK) this.skipHidden();
      else if (this.match(STRING) === '') this.position++;
    }
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.position;
    const [found = ''] = pattern.exec(this.text) ?? [];
    this.position += found.length;
    return found;
  }
}
