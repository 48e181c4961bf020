/** BASIC's variables. They are kept apart from memory, but take up room in it. */
import { COSTS } from '../costs.ts';
import { fail } from '../reports.ts';
import { NUMBER_BYTES } from './numbers.ts';

/** A statement, counted from 1 in its line. */
export interface Place {
  line: number;
  statement: number;
}

export interface Loop extends Place {
  limit: number;
  step: number;
}

const LOOP_BYTES = 19;
const NO_SIZES: readonly number[] = [];

/** Named in lower case and without spaces: `score`, `a$`, or `a(` for an array of numbers. */
export class Variable {
  /** The room that it takes, and 0 while there is no such variable. */
  bytes = 0;
  searchCost = 0;
  value = 0;
  loop: Loop | undefined;
  /** An array's dimensions. A plain string has none. */
  sizes = NO_SIZES;
  numbers: number[] = [];
  /** A plain string is one row. */
  rows: string[] = [];

  constructor(readonly name: string) {}
}

export class Variables {
  /** Oldest first. */
  defined: Variable[] = [];
  bytes = 0;
  /** Every name that a number has been given, which tells a variable `len` from the keyword. */
  readonly names = new Set<string>();

  private readonly all = new Map<string, Variable>();

  /** `reserve` throws unless there are so many bytes free. */
  constructor(private readonly reserve: (bytes: number) => void) {}

  /** Always the same object for a name, so that a compiled line can hold on to it. */
  named(name: string): Variable {
    let variable = this.all.get(name);
    if (!variable) this.all.set(name, (variable = new Variable(name)));
    return variable;
  }

  number(name: string): number | undefined {
    const variable = this.named(name);
    return variable.bytes > 0 ? variable.value : undefined;
  }

  setNumber(variable: Variable, value: number): void {
    if (variable.bytes === 0) this.resize(variable, variable.name.length + NUMBER_BYTES);
    variable.value = value;
  }

  setLoop(variable: Variable, value: number, loop: Loop): void {
    this.resize(variable, LOOP_BYTES);
    variable.value = value;
    variable.loop = loop;
  }

  setString(variable: Variable, text: string): void {
    this.resize(variable, 3 + text.length);
    variable.sizes = NO_SIZES;
    variable.rows = [text];
  }

  /** `DIM`. */
  setArray(variable: Variable, sizes: readonly number[]): void {
    if (sizes.includes(0)) fail('3');
    const isText = variable.name.endsWith('$');
    const count = sizes.reduce((product, size) => product * size, 1);
    this.resize(variable, 4 + 2 * sizes.length + count * (isText ? 1 : NUMBER_BYTES));
    variable.sizes = sizes;
    const width = sizes.at(-1) ?? 1;
    if (isText) variable.rows = new Array<string>(count / width).fill(' '.repeat(width));
    else variable.numbers = new Array<number>(count).fill(0);
  }

  clear(): void {
    for (const variable of this.defined) Object.assign(variable, new Variable(variable.name));
    this.defined = [];
    this.bytes = 0;
  }

  private resize(variable: Variable, bytes: number): void {
    const growth = bytes - variable.bytes;
    if (growth > 0) this.reserve(growth);
    if (variable.bytes === 0) {
      variable.searchCost = COSTS.search * this.defined.length;
      this.defined.push(variable);
      this.names.add(variable.name);
    }
    this.bytes += growth;
    variable.bytes = bytes;
  }
}
