/** The program. Its bytes are in memory, and each line is compiled when it is first needed. */
import { chr, ENTER } from '../characters.ts';
import { COSTS } from '../costs.ts';
import { PROGRAM, wordIn, wordText, type Memory } from '../memory.ts';
import type { Variable } from './variables.ts';

export const LAST_LINE = 9999;

/** The text is tokenised: a code for each keyword, and five hidden bytes after each number. */
export interface BasicLine {
  number: number;
  text: string;
}

export type Expression =
  { kind: 'number'; value: () => number } | { kind: 'string'; value: () => string };

/** `DEF FN`. */
export interface Definition {
  name: string;
  parameters: Variable[];
  body: Expression;
  /** How deep the body's evaluation may nest. */
  depth: number;
  cost: number;
}

export interface Statement {
  /** Its time, but for what depends on values. */
  cost: number;
  /** Where it begins in the line's text. */
  offset: number;
  /** The time that passing over it takes, with those before it in the line. */
  passing: number;
  /** It can wait for the player between any two. */
  steps: (() => void)[];
  /** For the statements that others look for. */
  next?: Variable;
  data?: { read: Expression; cost: number }[];
  definition?: Definition;
  /** Where its syntax goes wrong. */
  mistakeAt?: number;
}

export type Compile = (text: string) => Statement[];

export class Line implements BasicLine {
  private compiled: Statement[] | undefined;

  /** `index` counts the lines before it. */
  constructor(
    readonly number: number,
    readonly text: string,
    public index: number,
    private readonly compile: Compile,
  ) {}

  get statements(): Statement[] {
    return (this.compiled ??= this.compile(this.text));
  }

  /** The time that looking through it for DATA, DEF FN or NEXT takes. */
  get searchCost(): number {
    return COSTS.lookingAhead + (this.statements.at(-1)?.passing ?? 0);
  }
}

export class Program {
  bytes = 0;
  lines: readonly Line[] = [];

  private readonly found = new Map<number, Line>();
  private readonly definitions = new Map<string, Definition>();

  constructor(
    private readonly memory: Memory,
    private readonly compile: Compile,
  ) {}

  get text(): string {
    return this.memory.read(PROGRAM, this.bytes);
  }

  replace(text: string): void {
    this.memory.write(PROGRAM, text);
    this.bytes = text.length;
    const before = new Map(this.lines.map((line) => [line.number, line]));
    this.lines = decodeLines(text).map(({ number, text }, index) => {
      const same = before.get(number);
      before.delete(number);
      if (same?.text === text) return Object.assign(same, { index });
      return new Line(number, text, index, this.compile);
    });
    this.found.clear();
    this.definitions.clear();
  }

  /** The first line with that number or a higher one. */
  from(number: number): Line | undefined {
    let line = this.found.get(number);
    if (!line) {
      line = this.lines.find((each) => each.number >= number);
      if (line) this.found.set(number, line);
    }
    return line;
  }

  /** The first of that name. Its cost includes finding it. */
  definition(name: string): Definition | undefined {
    const { definitions, lines } = this;
    let cost = 0;
    for (const line of definitions.size === 0 ? lines : []) {
      for (const { definition } of line.statements)
        if (definition && !definitions.has(definition.name))
          definitions.set(definition.name, { ...definition, cost: definition.cost + cost });
      cost += line.searchCost;
    }
    return definitions.get(name);
  }
}

/** As if the new ones were typed: each takes the place of its number, and an empty one only deletes. */
export function merged(lines: readonly BasicLine[], typed: readonly BasicLine[]): BasicLine[] {
  const last = new Map(typed.map((line) => [line.number, line]));
  const kept = lines.filter(({ number }) => !last.has(number));
  const added = [...last.values()].filter(({ text }) => text !== '');
  return [...kept, ...added].sort((one, other) => one.number - other.number);
}

export function encodeLines(lines: readonly BasicLine[]): string {
  const encode = ({ number, text }: BasicLine): string =>
    chr(number >> 8, number & 0xff) + wordText(text.length + 1) + text + chr(ENTER);
  return lines.map(encode).join('');
}

/** A line's number is below 16,384, which is how the machine tells it from a variable. */
export function decodeLines(text: string): BasicLine[] {
  const lines: BasicLine[] = [];
  for (let start = 0; start + 4 < text.length && text.charCodeAt(start) < 0x40;) {
    const number = 256 * text.charCodeAt(start) + text.charCodeAt(start + 1);
    const end = start + 4 + wordIn(text, start + 2);
    lines.push({ number, text: text.slice(start + 4, end).replace(/\r$/, '') });
    start = end;
  }
  return lines;
}
