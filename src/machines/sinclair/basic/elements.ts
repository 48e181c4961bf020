/** Finding a variable's value: subscripts and slices. */
import { COSTS } from '../costs.ts';
import { fail } from '../reports.ts';
import type { Machine } from './machine.ts';
import { whole } from './numbers.ts';
import type { Variable } from './variables.ts';

/** `3`, or a range such as `2 TO 4`, either end of which may be left out. */
export interface Subscript {
  from: (() => number) | undefined;
  to: (() => number) | undefined;
  isRange: boolean;
}

/** A part of one row of a string variable. */
export interface Part {
  row: number;
  start: number;
  end: number;
}

export function found(machine: Machine, variable: Variable): Variable {
  if (variable.bytes === 0) fail('2');
  machine.time += variable.searchCost;
  return variable;
}

/** The index among the first `count` dimensions of an array. */
export function indexIn(
  { sizes }: Variable,
  subscripts: readonly Subscript[],
  count: number,
): number {
  let index = 0;
  for (let dimension = 0; dimension < count; dimension++) {
    const subscript = subscripts[dimension];
    if (!subscript?.from || subscript.isRange) fail('3');
    const [value, size = 0] = [whole(subscript.from()), sizes[dimension]];
    if (value < 1 || value > size) fail('3');
    index = index * size + value - 1;
  }
  return index;
}

export function numberIndex(
  machine: Machine,
  array: Variable,
  subscripts: readonly Subscript[],
): number {
  if (found(machine, array).sizes.length !== subscripts.length) fail('3');
  return indexIn(array, subscripts, subscripts.length);
}

/** A string array's last subscript slices a row, as each of `slices` then does again. */
export function partOf(
  machine: Machine,
  variable: Variable,
  subscripts: readonly Subscript[],
  slices: readonly Subscript[],
): Part {
  const count = Math.max(found(machine, variable).sizes.length - 1, 0);
  if (subscripts.length > count + 1) fail('3');
  const row = indexIn(variable, subscripts, count);
  const part = { row, start: 0, end: variable.rows[row]?.length ?? 0 };
  const last = subscripts[count];
  if (last) narrow(part, last);
  for (const slice of slices) narrow(part, slice);
  return part;
}

export function sliced(text: string, slice: Subscript): string {
  const part = { row: 0, start: 0, end: text.length };
  narrow(part, slice);
  return text.slice(part.start, part.end);
}

/** The text is cut or padded to fit. */
export function fill(machine: Machine, { rows }: Variable, part: Part, text: string): void {
  const [row = '', length] = [rows[part.row], part.end - part.start];
  machine.time += COSTS.copying * length;
  rows[part.row] =
    row.slice(0, part.start) + text.slice(0, length).padEnd(length) + row.slice(part.end);
}

/** A range that runs backwards is empty, wherever it lies. */
function narrow(part: Part, { from, to, isRange }: Subscript): void {
  const length = part.end - part.start;
  const first = from ? whole(from()) : 1;
  const last = to ? whole(to()) : isRange ? length : first;
  if (last < first) part.end = part.start;
  else if (first < 1 || last > length) fail('3');
  else {
    part.end = part.start + last;
    part.start += first - 1;
  }
}
