/** The statements that give values. */
import { chr } from '../../characters.ts';
import { COSTS } from '../../costs.ts';
import { SEED } from '../../memory.ts';
import { fail } from '../../reports.ts';
import { SEEDS } from '../../rnd.ts';
import { expression, kindOf, number, reference, string } from '../expressions.ts';
import type { Machine } from '../machine.ts';
import { rounded, unsigned, whole } from '../numbers.ts';
import { poke } from '../peek.ts';
import type { Expression } from '../program.ts';
import type { Scanner } from '../scanner.ts';
import { Variable } from '../variables.ts';
import { integer, listOf, optionalInteger, twoNumbers, type Readers, type Step } from './reader.ts';

export const ASSIGNMENT: Readers = {
  LET(scanner) {
    const { kind, assign } = reference(scanner);
    scanner.expect('=');
    scanner.cost += COSTS.assignment - COSTS.variable;
    if (kind === 'number') {
      const value = number(scanner);
      return () => assign(value);
    }
    const value = string(scanner);
    return () => assign(value);
  },
  DIM(scanner, machine) {
    const name = scanner.shortName();
    const variable = machine.variables.named(kindOf(name) === 'string' ? name : `${name}(`);
    scanner.expect('(');
    const sizes = listOf(scanner, () => integer(scanner));
    scanner.expect(')');
    if (sizes.length > 0xff) scanner.refuse();
    return () => {
      machine.variables.setArray(
        variable,
        sizes.map((size) => size()),
      );
      machine.time += COSTS.stringAssignment + COSTS.copying * variable.bytes;
    };
  },
  DATA(scanner, _, statement) {
    const { position } = scanner;
    statement.data = listOf(scanner, () => {
      scanner.cost = 0;
      return { read: expression(scanner), cost: scanner.cost };
    });
    // Running into it only passes over it.
    scanner.cost = COSTS.reading * (scanner.position - position);
    return [];
  },
  READ: (scanner, machine) =>
    listOf(scanner, () => assigning(scanner, () => nextData(machine)).step),
  RESTORE(scanner, machine) {
    const line = optionalInteger(scanner);
    return () => machine.restore(line());
  },
  'DEF FN'(scanner, _, statement) {
    const { position } = scanner;
    const name = scanner.shortName();
    scanner.expect('(');
    const parameters = scanner.next === ')' ? [] : listOf(scanner, parameter);
    scanner.expect(')');
    scanner.expect('=');
    scanner.parameters = parameters;
    const body = expression(scanner);
    if (body.kind !== kindOf(name)) scanner.refuse();
    statement.definition = { name, parameters, body, depth: scanner.operands, cost: scanner.cost };
    scanner.cost = COSTS.reading * (scanner.position - position);
    return [];
  },
  RANDOMIZE(scanner, { memory, luck }) {
    const seed = optionalInteger(scanner);
    return () => memory.setWord(SEED, seed() || luck.below(SEEDS));
  },
  POKE(scanner, machine) {
    const [address, value] = twoNumbers(scanner);
    return () => {
      const [where, what] = [address(), value()];
      poke(machine, whole(where), chr(byteOf(what)));
    };
  },
};

/** Reads a variable, and gives a step that sets it from a source whose kind is not yet known. */
export function assigning(
  scanner: Scanner,
  source: () => Expression,
): { kind: Expression['kind']; step: Step } {
  scanner.operands = 0;
  scanner.cost += COSTS.assignment;
  const { kind, assign } = reference(scanner);
  const value = (): number | string => {
    const given = source();
    return given.kind === kind ? given.value() : fail('C');
  };
  return { kind, step: () => assign(value as () => never) };
}

/** From −255 to 255. */
export function byteOf(value: number): number {
  unsigned(value);
  return rounded(value) & 0xff;
}

function parameter(scanner: Scanner): Variable {
  const variable = new Variable(scanner.shortName());
  variable.bytes = 1;
  scanner.skipHidden();
  return variable;
}

function nextData(machine: Machine): Expression {
  const { program, data } = machine;
  for (let line = program.from(data.line); line; line = program.lines[line.index + 1]) {
    if (line.number !== data.line)
      Object.assign(data, { line: line.number, statement: 0, item: 0 });
    for (; data.statement < line.statements.length; data.statement++, data.item = 0) {
      const item = line.statements[data.statement]?.data?.[data.item++];
      if (!item) continue;
      machine.time += COSTS.item + item.cost;
      return item.read;
    }
    machine.time += line.searchCost;
  }
  return fail('E');
}
