import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOut } from '../../src/puzzles/layout.ts';
import { isLetter, rowsOf, textOf } from '../../src/puzzles/puzzle.ts';
import { anyWords, SEED } from './examples.ts';

const drawn = (text: string) => rowsOf((layOut(text) ?? '').replaceAll(' ', '.'));

/** Filling each row in turn is known to use the fewest. */
function fewestRows(text: string): number {
  const rows = [''];
  for (const piece of text.split(/(?<=[ -])/)) {
    if (piece.trim().length > 13) return Infinity;
    if ((rows.at(-1) + piece).trim().length > 13) rows.push(piece);
    else rows[rows.length - 1] += piece;
  }
  return rows.length;
}

describe('layOut', () => {
  test('centres a word', () => {
    expect(drawn('  MAPLE ')).toEqual([
      '.............',
      '....MAPLE....',
      '.............',
      '.............',
    ]);
  });

  test('balances rows rather than filling the first', () => {
    expect(drawn('UP  AND AT IT NOW').slice(1, 3)).toEqual(['..UP.AND.AT..', '...IT.NOW....']);
  });

  test('wraps after a hyphen', () => {
    expect(drawn('GREAT-GRANDFATHER').slice(1, 3)).toEqual(['...GREAT-....', '.GRANDFATHER.']);
  });

  test('fills all 52 squares, and no more', () => {
    const row = 'ABCDEFGHIJKLM';
    expect(layOut([row, row, row, row].join(' '))).toBe(row.repeat(4));
    expect(layOut([row, row, row, row, 'A'].join(' '))).toBeUndefined();
    expect(layOut(`${row}N`)).toBeUndefined();
  });

  test('uses the fewest rows, each centred, and keeps the text', () => {
    const property = fc.property(anyWords, (text) => {
      const squares = layOut(text);
      expect(squares === undefined).toBe(fewestRows(text) > 4);
      if (squares === undefined) return;
      expect(squares).toHaveLength(52);
      expect(textOf({ squares, category: '' })).toBe(text);
      const rows = rowsOf(squares).filter((row) => row.trim());
      expect(rows).toHaveLength(fewestRows(text));
      for (const row of rows) expect(row.search(/\S/)).toBe((13 - row.trim().length) >> 1);
    });
    fc.assert(property, { ...SEED, numRuns: 1000 });
  });
});

test('textOf joins rows with a space, or with none after a hyphen', () => {
  const squares = ['  A   WELL-', '', ' WORN', 'PATH'].map((row) => row.padEnd(13)).join('');
  expect(textOf({ squares, category: '' })).toBe('A WELL-WORN PATH');
});

test('isLetter takes one capital', () => {
  expect(['A', 'Z', 'a', '-', '1', ' ', '', 'AB'].filter(isLetter)).toEqual(['A', 'Z']);
});
