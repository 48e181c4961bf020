import { describe, expect, test } from 'vitest';
import { readPuzzleFile } from '../../src/puzzles/file.ts';
import { rowsOf, textOf } from '../../src/puzzles/puzzle.ts';
import { shippedDisk } from '../../src/puzzles/shipped.ts';

const GAME_FILES = ['GENERAL.PUZ', 'KIDS.PUZ', 'RETRO.PUZ'];
const puzzlesOf = (name: string) => readPuzzleFile(shippedDisk()[name]).puzzles;

describe('the shipped disk', () => {
  test('holds four complete files', () => {
    const sizes = Object.entries(shippedDisk()).map(([name, bytes]) => [name, bytes.length]);
    expect(sizes).toEqual([...GAME_FILES, 'KIDS.PZ'].map((name) => [name, 6784]));
  });

  test('has KIDS.PZ as the plain form of KIDS.PUZ', () => {
    expect(readPuzzleFile(shippedDisk()['KIDS.PZ']).encoded).toBe(false);
    expect(puzzlesOf('KIDS.PZ')).toEqual(puzzlesOf('KIDS.PUZ'));
  });

  test('repeats no puzzle', () => {
    const letters = GAME_FILES.flatMap(puzzlesOf).map(({ squares }) => squares.replace(/\W/g, ''));
    expect(new Set(letters).size).toBe(3 * 104);
  });

  test.each(GAME_FILES)('%s has only what the editor types, on one to four rows', (name) => {
    const puzzles = puzzlesOf(name);
    for (const puzzle of puzzles) expect(textOf(puzzle)).toMatch(/^[A-Z' -]+$/);
    const heights = puzzles.map(
      ({ squares }) => rowsOf(squares).filter((row) => row.trim()).length,
    );
    expect([...new Set(heights)].sort()).toEqual([1, 2, 3, 4]);
  });
});
