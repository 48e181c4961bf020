import { expect, test } from 'vitest';
import { delimit } from '../../src/puzzles/delimited.ts';
import type { Puzzle } from '../../src/puzzles/puzzle.ts';
import { puzzle } from './examples.ts';

const linesOf = (...puzzles: Puzzle[]) => Buffer.from(delimit(puzzles)).toString().split('\r\n');

test('DELIMIT quotes each field, then adds 20 blank records', () => {
  const [first, ...rest] = linesOf(puzzle('PHRASE', 'SAY "CHEESE", PLEASE'));
  expect(first).toBe('"PHRASE","SAY ""CHEESE"", PLEASE"');
  expect(rest.map((line) => line.replaceAll(' ', ''))).toEqual([...Array(20).fill('"",""'), '']);
});

test('DELIMIT guards what a spreadsheet would take for a formula', () => {
  const puzzles = [puzzle('@HOME', '=SUM(A1)'), puzzle('+', '-ING'), puzzle("'=", "'TIS")];
  expect(linesOf(...puzzles).slice(0, 3)).toEqual([
    `"'@HOME","'=SUM(A1)"`,
    `"'+","'-ING"`,
    `"''=","'TIS"`,
  ]);
});
