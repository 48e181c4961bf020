/** What the readers of statements have in common. */
import { COSTS } from '../../costs.ts';
import type { Keyword } from '../../keywords.ts';
import { number } from '../expressions.ts';
import type { Machine } from '../machine.ts';
import { whole } from '../numbers.ts';
import type { Statement } from '../program.ts';
import type { Scanner } from '../scanner.ts';

export type Step = () => void;

/** Reads what follows a keyword, and returns the steps that do it. */
export type Reader = (scanner: Scanner, machine: Machine, statement: Statement) => Step | Step[];

export type Readers = Partial<Record<Keyword, Reader>>;

/** An expression that is rounded, and must then be from 0 to `most`. */
export function integer(scanner: Scanner, most?: number): () => number {
  const value = number(scanner);
  scanner.cost += COSTS.rounding;
  return () => whole(value(), most);
}

export function optionalInteger(scanner: Scanner): () => number {
  return scanner.isAtEnd ? () => 0 : integer(scanner);
}

export function twoNumbers(scanner: Scanner): [() => number, () => number] {
  const first = number(scanner);
  scanner.expect(',');
  scanner.cost += 2 * COSTS.rounding;
  return [first, number(scanner)];
}

/** One or more, with commas between. */
export function listOf<Item>(scanner: Scanner, read: (scanner: Scanner) => Item): Item[] {
  const items = [read(scanner)];
  while (scanner.takes(',')) items.push(read(scanner));
  return items;
}
