/** Reads an expression, and compiles it to a function that gives its value. */
import { COSTS } from '../costs.ts';
import { fail } from '../reports.ts';
import { fill, found, numberIndex, partOf, sliced, type Subscript } from './elements.ts';
import * as functions from './functions.ts';
import type { Machine } from './machine.ts';
import { combine, FUNCTION_PRIORITY, MINUS_PRIORITY, NOT_PRIORITY } from './operators.ts';
import { numeric, PRIORITIES, textual } from './operators.ts';
import type { Expression } from './program.ts';
import { Mistake, Scanner } from './scanner.ts';
import { tokeniseExpression } from './tokeniser.ts';
import type { Variable } from './variables.ts';

/** More than fit on the screen, and few enough for any engine's stack. */
const MOST_OPERANDS = 500;
/** What FN or VAL adds to the depth of what it evaluates. */
const CALL_DEPTH = 4;

/** A variable or a part of one. `assign` finds the place first and the value second, as the machine does. */
export type Reference =
  | { kind: 'number'; value: () => number; assign: (value: () => number) => void }
  | { kind: 'string'; value: () => string; assign: (value: () => string) => void };

export function expression(scanner: Scanner): Expression {
  begin(scanner);
  return above(scanner, 0);
}

export function number(scanner: Scanner): () => number {
  begin(scanner);
  return numberAbove(scanner, 0);
}

export function string(scanner: Scanner): () => string {
  begin(scanner);
  return stringAbove(scanner, 0);
}

/** A tokenised text that must be one expression of that kind, as INPUT and VAL take. */
export function wholeExpression(scanner: Scanner, kind: Expression['kind']): Expression {
  const read = expression(scanner);
  return read.kind === kind && scanner.next === '' ? read : scanner.refuse();
}

function begin(scanner: Scanner): void {
  scanner.operands = 0;
  scanner.cost += COSTS.expression;
}

/** As far as the first operator whose priority is no higher. */
function above(scanner: Scanner, least: number): Expression {
  let left = operand(scanner);
  for (;;) {
    const operator = scanner.next;
    const priority = PRIORITIES[operator] ?? 0;
    if (priority <= least) return left;
    scanner.advance();
    scanner.cost += COSTS.operator;
    left = combine(scanner.machine, operator, left, above(scanner, priority)) ?? scanner.refuse();
  }
}

function numberAbove(scanner: Scanner, least: number): () => number {
  const read = above(scanner, least);
  return read.kind === 'number' ? read.value : scanner.refuse();
}

function stringAbove(scanner: Scanner, least: number): () => string {
  const read = above(scanner, least);
  return read.kind === 'string' ? read.value : scanner.refuse();
}

function operand(scanner: Scanner): Expression {
  if (++scanner.operands > MOST_OPERANDS) scanner.refuse();
  if (scanner.isAtLetter) return reference(scanner);
  let read = primary(scanner);
  while (read.kind === 'string' && scanner.takes('(')) {
    const [text, slice] = [read.value, subscript(scanner)];
    scanner.expect(')');
    read = textual(() => sliced(text(), slice));
  }
  return read;
}

function primary(scanner: Scanner): Expression {
  const { next, machine, position } = scanner;
  scanner.cost += COSTS.literal;
  if (next === '"') {
    const text = scanner.string();
    scanner.cost += COSTS.reading * text.length;
    return textual(() => text);
  }
  if (scanner.takes('BIN') || /^\.?\d/.test(scanner.text.slice(position, position + 2))) {
    const value = scanner.number();
    return numeric(() => value);
  }
  scanner.advance();
  switch (next) {
    case '(': {
      const inner = above(scanner, 0);
      scanner.expect(')');
      return inner;
    }
    case '+':
      return operand(scanner);
    case '-': {
      scanner.cost += COSTS.negation;
      const value = numberAbove(scanner, MINUS_PRIORITY);
      return numeric(() => 0 - value());
    }
    case 'NOT': {
      scanner.cost += COSTS.negation;
      const value = numberAbove(scanner, NOT_PRIORITY);
      return numeric(() => (value() === 0 ? 1 : 0));
    }
    case 'INKEY$': {
      scanner.cost += COSTS.inkey;
      const stream = scanner.takes('#') ? numberAbove(scanner, FUNCTION_PRIORITY) : undefined;
      return textual(() => (stream?.(), machine.keyboard.inkey()));
    }
    case 'SCREEN$': {
      const [row, column] = pair(scanner);
      return textual(() => functions.characterOnScreen(row(), column(), machine));
    }
    case 'VAL':
      return evaluation(scanner, 'number');
    case 'VAL$':
      return evaluation(scanner, 'string');
    case 'FN':
      return call(scanner);
  }
  const applied = application(scanner, next);
  if (!applied) throw new Mistake(position);
  return applied;
}

function application(scanner: Scanner, name: string): Expression | undefined {
  const { machine } = scanner;
  const inTable = <Work>(table: Partial<Record<string, [number, Work]>>): Work | undefined => {
    scanner.cost += table[name]?.[0] ?? 0;
    return table[name]?.[1];
  };
  const ofNothing = inTable(functions.OF_NOTHING);
  if (ofNothing) return numeric(() => ofNothing(machine));
  const ofPlace = inTable(functions.OF_A_PLACE);
  if (ofPlace) {
    const [first, second] = pair(scanner);
    return numeric(() => ofPlace(first(), second(), machine));
  }
  const ofNumber = inTable(functions.OF_A_NUMBER);
  const ofString = inTable(functions.OF_A_STRING);
  const toString = inTable(functions.TO_A_STRING);
  if (!ofNumber && !ofString && !toString) return undefined;
  const { kind, value } = above(scanner, FUNCTION_PRIORITY);
  if (kind === 'string' && ofString) return numeric(() => ofString(value(), machine));
  if (kind === 'number' && ofNumber) return numeric(() => ofNumber(value(), machine));
  if (kind === 'number' && toString) return textual(() => toString(value(), machine));
  return name === 'USR' ? numeric(() => (value(), fail('S'))) : scanner.refuse();
}

function pair(scanner: Scanner): [() => number, () => number] {
  scanner.expect('(');
  const first = numberAbove(scanner, 0);
  scanner.expect(',');
  const second = numberAbove(scanner, 0);
  scanner.expect(')');
  return [first, second];
}

/** `VAL` and `VAL$`. Keywords may be spelled out, since that is how they are typed here. */
function evaluation(scanner: Scanner, kind: Expression['kind']): Expression {
  const { machine, parameters } = scanner;
  const source = stringAbove(scanner, FUNCTION_PRIORITY);
  let last: { text: string; inner: Scanner; read: Expression } | undefined;
  const value = (): number | string => {
    const text = source();
    machine.time += COSTS.call + COSTS.evaluating * text.length;
    if (last?.text !== text) {
      const inner = new Scanner(machine, tokeniseExpression(text, machine.variables.names).text);
      inner.parameters = parameters;
      try {
        last = { text, inner, read: wholeExpression(inner, kind) };
      } catch (error) {
        throw error instanceof Mistake ? fail('C') : error;
      }
    }
    machine.time += last.inner.cost;
    return nested(machine, last.read, last.inner.operands);
  };
  return { kind, value } as Expression;
}

/** `FN`. As on the machine, each argument goes straight into the definition's own parameter. */
function call(scanner: Scanner): Expression {
  const { machine } = scanner;
  const name = scanner.shortName();
  const given: Expression[] = [];
  scanner.expect('(');
  if (!scanner.takes(')')) {
    do given.push(above(scanner, 0));
    while (scanner.takes(','));
    scanner.expect(')');
  }
  const value = (): number | string => {
    const { parameters, body, depth, cost } = machine.program.definition(name) ?? fail('P');
    machine.time += COSTS.call + cost;
    if (parameters.length !== given.length) fail('Q');
    parameters.forEach((parameter, index) => {
      const argument = given[index];
      if (argument?.kind !== kindOf(parameter.name)) fail('Q');
      if (argument.kind === 'number') parameter.value = argument.value();
      else parameter.rows[0] = argument.value();
    });
    return nested(machine, body, depth);
  };
  return { kind: kindOf(name), value } as Expression;
}

export function kindOf(name: string): Expression['kind'] {
  return name.endsWith('$') ? 'string' : 'number';
}

function nested(machine: Machine, { value }: Expression, depth: number): number | string {
  machine.nest(CALL_DEPTH + depth);
  const result = value();
  machine.nest(-CALL_DEPTH - depth);
  return result;
}

export function reference(scanner: Scanner): Reference {
  const { machine } = scanner;
  const { variables } = machine;
  const name = scanner.name();
  scanner.cost += COSTS.variable + COSTS.letter * (name.length - 1);
  const variable = scanner.parameters.find((each) => each.name === name) ?? variables.named(name);
  if (kindOf(name) === 'string') return stringReference(scanner, variable);
  if (name.length > 1 || scanner.next !== '(') {
    return {
      kind: 'number',
      value: () => found(machine, variable).value,
      assign(value) {
        variables.setNumber(variable, value());
        machine.time += variable.searchCost;
      },
    };
  }
  const array = variables.named(`${name}(`);
  const indices = subscripts(scanner);
  if (indices.some(({ isRange }) => isRange)) throw new Mistake(scanner.position - 1);
  return {
    kind: 'number',
    value: () => array.numbers[numberIndex(machine, array, indices)] ?? 0,
    assign: (value) => void (array.numbers[numberIndex(machine, array, indices)] = value()),
  };
}

function stringReference(scanner: Scanner, variable: Variable): Reference {
  const { machine } = scanner;
  const indices = scanner.next === '(' ? subscripts(scanner) : [];
  const slices: Subscript[] = [];
  scanner.cost += COSTS.stringVariable;
  while (scanner.takes('(')) {
    slices.push(subscript(scanner));
    scanner.expect(')');
  }
  return {
    kind: 'string',
    value() {
      const { row, start, end } = partOf(machine, variable, indices, slices);
      return variable.rows[row]?.slice(start, end) ?? '';
    },
    assign(value) {
      if (indices.length > 0 || variable.sizes.length > 0) {
        fill(machine, variable, partOf(machine, variable, indices, slices), value());
        return;
      }
      const text = value();
      machine.variables.setString(variable, text);
      machine.time += COSTS.stringAssignment + variable.searchCost + COSTS.copying * text.length;
    },
  };
}

function subscripts(scanner: Scanner): Subscript[] {
  const list: Subscript[] = [];
  scanner.expect('(');
  do list.push(subscript(scanner));
  while (list.at(-1)?.isRange === false && scanner.takes(','));
  scanner.expect(')');
  return list;
}

function subscript(scanner: Scanner): Subscript {
  const end = (): (() => number) | undefined => {
    if (scanner.next === ')' || scanner.next === 'TO') return undefined;
    scanner.cost += COSTS.subscript;
    return numberAbove(scanner, 0);
  };
  if (++scanner.operands > MOST_OPERANDS) scanner.refuse();
  const from = end();
  const isRange = scanner.takes('TO') || !from;
  return { from, to: isRange ? end() : undefined, isRange };
}
