/** The operators that stand between two values. */
import { COSTS } from '../costs.ts';
import type { Machine } from './machine.ts';
import { difference, inRange, isSmall } from './numbers.ts';
import type { Expression } from './program.ts';
import { raised } from './series.ts';

type Numeric = () => number;

/** The higher binds the tighter, and equals go from left to right. */
// prettier-ignore
export const PRIORITIES: Partial<Record<string, number>> = {
  OR: 2, AND: 3, '=': 5, '<': 5, '>': 5, '<=': 5, '>=': 5, '<>': 5, '+': 6, '-': 6, '*': 8, '/': 8, '^': 10,
};
export const [NOT_PRIORITY, MINUS_PRIORITY, FUNCTION_PRIORITY] = [4, 9, 16];

export const numeric = (value: Numeric): Expression => ({ kind: 'number', value });
export const textual = (value: () => string): Expression => ({ kind: 'string', value });

/** Nothing, if the operator does not take those kinds. Both sides are always evaluated. */
export function combine(
  machine: Machine,
  operator: string,
  left: Expression,
  right: Expression,
): Expression | undefined {
  if (left.kind === 'number' && right.kind === 'number') {
    const [a, b] = [left.value, right.value];
    const compare = (): number => ((machine.time += COSTS.comparison), difference(a(), b()));
    const value = arithmetic(machine, operator, a, b) ?? comparison(operator, compare);
    return value && numeric(value);
  }
  if (left.kind === 'number') return undefined;
  const a = left.value;
  if (right.kind === 'number') {
    const b = right.value;
    return operator === 'AND' ? textual(() => keptIf(a(), b(), '')) : undefined;
  }
  const b = right.value;
  if (operator === '+') return textual(() => joined(machine, a(), b()));
  const value = comparison(operator, () => order(a(), b()));
  return value && numeric(value);
}

function arithmetic(
  machine: Machine,
  operator: string,
  a: Numeric,
  b: Numeric,
): Numeric | undefined {
  switch (operator) {
    case '+':
      return () => subtracted(machine, a(), -b());
    case '-':
      return () => subtracted(machine, a(), b());
    case '*':
      return () => multiplied(machine, a(), b());
    case '/':
      return () => ((machine.time += COSTS.quotient), inRange(a() / b()));
    case '^':
      return () => ((machine.time += COSTS.power), raised(a(), b()));
    case 'AND':
      return () => keptIf(a(), b(), 0);
    case 'OR':
      return () => keptIf(a(), Number(b() === 0), 1);
    default:
      return undefined;
  }
}

function comparison(operator: string, compare: Numeric): Numeric | undefined {
  switch (operator) {
    case '=':
      return () => (compare() === 0 ? 1 : 0);
    case '<>':
      return () => (compare() !== 0 ? 1 : 0);
    case '<':
      return () => (compare() < 0 ? 1 : 0);
    case '>':
      return () => (compare() > 0 ? 1 : 0);
    case '<=':
      return () => (compare() <= 0 ? 1 : 0);
    case '>=':
      return () => (compare() >= 0 ? 1 : 0);
    default:
      return undefined;
  }
}

export function subtracted(machine: Machine, left: number, right: number): number {
  if (!isSmall(left) || !isSmall(right)) machine.time += COSTS.fractionalSum;
  return inRange(difference(left, right));
}

function multiplied(machine: Machine, left: number, right: number): number {
  machine.time += isSmall(left) && isSmall(right) ? COSTS.product : COSTS.fractionalProduct;
  return inRange(left * right);
}

function joined(machine: Machine, left: string, right: string): string {
  const length = left.length + right.length;
  machine.reserve(length);
  machine.time += COSTS.concatenation + COSTS.copying * length;
  return left + right;
}

function keptIf<Value>(value: Value, condition: number, otherwise: Value): Value {
  return condition === 0 ? otherwise : value;
}

function order(left: string, right: string): number {
  return left === right ? 0 : left < right ? -1 : 1;
}
