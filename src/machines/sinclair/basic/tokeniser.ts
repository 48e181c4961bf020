/**
 * Turns a line that was typed letter by letter into the machine's form. On the machine a keyword is
 * one key, so any word may be a variable's name; here its place in the line tells which it is.
 */
import { at } from '../../../engine/lists.ts';
import { FIRST_KEYWORD, operandsOf } from '../characters.ts';
import { keywordOf, KEYWORDS, keywordsFrom, tokenOf, type Keyword } from '../keywords.ts';
import { encodeNumber } from './numbers.ts';

/** It stands between a number's digits and its five bytes. */
export const NUMBER_MARK = '\x0e';

export interface Tokenised {
  text: string;
  /** For each of its codes, the index in what was typed. */
  origins: number[];
}

const SPELLINGS = KEYWORDS.map((keyword) => keyword.replace(' ', ''));
const OTHER_SPELLINGS: Partial<Record<string, Keyword>> = {
  RANDOMISE: 'RANDOMIZE',
  RAND: 'RANDOMIZE',
  CONT: 'CONTINUE',
};

const anyOf = (words: readonly string[], after = ''): RegExp => {
  const patterns = words
    .toSorted((one, other) => other.length - one.length)
    .map((word) => word.replace(' ', ' *').replace('$', '\\$') + (/\w$/.test(word) ? after : ''));
  return new RegExp(patterns.join('|'), 'iy');
};

const WORD_END = '(?![a-z])';
const OPERATORS = ['OR', 'AND', 'THEN', 'TO', 'STEP'];
const COMMAND = anyOf([...keywordsFrom('DEF FN', 'COPY'), ...Object.keys(OTHER_SPELLINGS)]);
const OPERAND = anyOf([...keywordsFrom('RND', 'STEP'), ...keywordsFrom('INK', 'OVER')], WORD_END);
const OPERATOR = anyOf(OPERATORS);
/** With the commands that show a missing THEN, and would otherwise pass for more of the name. */
const OPERATOR_AFTER_NAME = anyOf([...OPERATORS, 'GO TO', 'GO SUB', 'LET', 'PRINT'], WORD_END);
const TAPE_PART = anyOf(['LINE', 'CODE', 'DATA', 'SCREEN$']);
const FN = /FN(?=[a-z]\$? *\()/iy;
const COMPARISON = /< *[=>]|> *=/y;
const NUMBER = /(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/iy;
const BINARY = /0x[\da-f]+|([01]( *[01])*)?/iy;
const WORD = /[a-z][a-z\d]*\$?/iy;
const WORDS = /[a-z][a-z\d]*( +[a-z\d]+){0,20}/iy;
const STRING = /"[^"]*"?/y;
const ENDS_ITEM = / *([;,:]|$)/y;
const BEGINS_OPERAND = / +[-+]\S| *(?!(or|and|then|to|step)\b)[\w"(.\xa5-\xc4]/iy;

/** `names` are the numbers' names that are known, in lower case. It gains those that the line sets. */
export function tokeniseLine(typed: string, names: Set<string>): Tokenised {
  return new Tokeniser(typed, names, 'command').read();
}

export function tokeniseExpression(typed: string, names: Set<string>): Tokenised {
  return new Tokeniser(typed, names, 'operand').read();
}

class Tokeniser {
  private text = '';
  private readonly origins: number[] = [];
  private position = 0;
  /** Spaces are held back, since those beside a keyword are the machine's to print. */
  private spaces = 0;
  private last: Keyword | 'name' | 'other' | 'nothing' = 'nothing';
  private command: Keyword | undefined;

  constructor(
    private readonly typed: string,
    private readonly names: Set<string>,
    private expected: 'command' | 'operand' | 'operator',
  ) {}

  read(): Tokenised {
    while (this.position < this.typed.length) this.readNext();
    return { text: this.text, origins: this.origins };
  }

  private readNext(): void {
    const character = this.typed.charAt(this.position);
    const code = character.charCodeAt(0);
    if (character === ' ') {
      this.position++;
      if (this.last === 'name' || this.last === 'other') this.spaces++;
    } else if (code >= FIRST_KEYWORD) this.keyword(character);
    else if (character < ' ') this.copy(this.ahead(1 + operandsOf(code)));
    else if (/[a-z]/i.test(character)) this.word();
    else this.symbol(character);
  }

  private symbol(character: string): void {
    const comparison = this.match(COMPARISON);
    if (comparison) {
      this.keyword(comparison);
      return;
    }
    const number = this.match(NUMBER);
    // DEF FN keeps room after each parameter for its value.
    if (this.command === 'DEF FN' && this.last === 'name' && ',)'.includes(character)) this.hide(0);
    if (this.command === 'DEF FN' && character === '=') this.command = undefined;
    this.copy(number ?? this.match(STRING) ?? character);
    if (number) this.hide(Number(number));
    const isOperand = number !== undefined || '")'.includes(character);
    this.expected = character === ':' ? 'command' : isOperand ? 'operator' : 'operand';
  }

  private word(): void {
    const keyword = this.keywordHere();
    if (keyword) {
      this.keyword(keyword);
      return;
    }
    const isSet = this.last === 'LET';
    const name = (isSet ? this.match(WORDS) : this.knownName()) ?? this.match(WORD) ?? '';
    if (isSet || this.readsValues) this.names.add(name.toLowerCase());
    this.copy(name);
    this.last = 'name';
    this.expected = 'operator';
  }

  private keywordHere(): string | undefined {
    const { expected, command, last } = this;
    if (expected === 'command') return this.match(COMMAND);
    if (expected === 'operator') {
      const isTape = /SAVE|LOAD|VERIFY/.test(command ?? '');
      const operator = this.match(last === 'name' ? OPERATOR_AFTER_NAME : OPERATOR);
      return operator ?? (isTape ? this.match(TAPE_PART) : undefined);
    }
    const keyword = this.match(FN) ?? this.match(OPERAND);
    if (!keyword || last === 'LET') return undefined;
    if (/^(PI|RND)$/.test(keyword) && this.match(WORD) === keyword) return keyword;
    const known = this.knownName();
    const hasOperand = this.match(BEGINS_OPERAND, keyword.length) !== undefined;
    if (known) return known.length === keyword.length && hasOperand ? keyword : undefined;
    const isAlone = this.match(ENDS_ITEM, keyword.length) !== undefined;
    return this.readsValues && isAlone && /^(?!pi|rnd)\w+$/i.test(keyword) ? undefined : keyword;
  }

  private get readsValues(): boolean {
    return this.command === 'READ' || this.command === 'INPUT';
  }

  /** The longest known name that stands here, which may be of several words. */
  private knownName(): string | undefined {
    if (this.match(WORD)?.endsWith('$')) return undefined;
    let name = this.match(WORDS) ?? '';
    while (name && !this.names.has(name.toLowerCase())) name = name.replace(/ *\w+$/, '');
    return name || undefined;
  }

  private keyword(spelling: string): void {
    const letters = spelling.toUpperCase().replaceAll(' ', '');
    const keyword =
      keywordOf(spelling.charCodeAt(0)) ??
      OTHER_SPELLINGS[letters] ??
      at(KEYWORDS, SPELLINGS.indexOf(letters));
    this.spaces = 0;
    this.add(tokenOf(keyword), 0);
    this.position += spelling.length;
    this.last = keyword;
    if (this.expected === 'command') this.command = keyword;
    const isOperand = /^(RND|INKEY\$|PI|BIN)$/.test(keyword);
    this.expected = keyword === 'THEN' ? 'command' : isOperand ? 'operator' : 'operand';
    if (keyword === 'REM') {
      if (spelling.length > 1 && this.ahead(1) === ' ') this.position++;
      this.copy(this.ahead(Infinity));
    } else if (keyword === 'BIN') {
      this.position += this.match(/ */y)?.length ?? 0;
      const digits = this.match(BINARY) ?? '';
      this.copy(digits);
      this.hide(Number(/x/i.test(digits) ? digits : `0b0${digits.replaceAll(' ', '')}`));
    }
  }

  private copy(piece: string): void {
    this.add(' '.repeat(this.spaces), 0);
    this.add(piece, 1);
    this.position += piece.length;
    this.spaces = 0;
    this.last = 'other';
  }

  private hide(value: number): void {
    this.add(NUMBER_MARK + encodeNumber(value), 0);
  }

  private add(piece: string, stride: number): void {
    this.text += piece;
    for (let index = 0; index < piece.length; index++)
      this.origins.push(this.position + index * stride);
  }

  private ahead(length: number): string {
    return this.typed.slice(this.position, this.position + length);
  }

  private match(pattern: RegExp, skipped = 0): string | undefined {
    pattern.lastIndex = this.position + skipped;
    return pattern.exec(this.typed)?.[0];
  }
}
