/** The program as a debugger would show it. */
import { readable } from './basic/line-text.ts';
import { COMMAND, type Machine } from './basic/machine.ts';
import { formatNumber } from './basic/numbers.ts';
import type { BasicLine } from './basic/program.ts';
import type { Variable } from './basic/variables.ts';

export interface Workings {
  /** The same list for as long as the program stays the same. */
  lines: readonly BasicLine[];
  /** The line that is running or has just run, unless a command has. */
  line: number | undefined;
  /** Each value as BASIC would write it, by its name in capitals. */
  variables: Record<string, string>;
}

const MOST_SHOWN = 40;

export function workingsOf({ program, place, variables }: Machine): Workings {
  return {
    lines: program.lines,
    line: place.line === COMMAND ? undefined : place.line,
    variables: Object.fromEntries(variables.defined.map(described)),
  };
}

function described({ name, sizes, value, numbers, rows }: Variable): [string, string] {
  const dimensions = sizes.length > 0 ? `(${sizes.join()})` : '';
  const values = name.endsWith('$')
    ? rows.slice(0, MOST_SHOWN).map((row) => `"${readable(row.slice(0, MOST_SHOWN))}"`)
    : (dimensions ? numbers.slice(0, MOST_SHOWN) : [value]).map(formatNumber);
  const text = values.join(', ');
  return [
    name.replace('(', '').toUpperCase() + dimensions,
    text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text,
  ];
}
