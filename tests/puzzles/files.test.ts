import { expect, test } from 'vitest';
import { readPuzzleFile } from '../../src/puzzles/file.ts';
import { filesFor, stemOf } from '../../src/puzzles/files.ts';
import { puzzle } from './examples.ts';

const rooms = (count: number) =>
  Array.from({ length: count }, (_, index) => puzzle('PLACE', `ROOM ${index}`));

test('a short list makes a short .PZ and a full .PUZ', () => {
  const { files, notes } = filesFor(rooms(4), 'hotel.csv');
  expect(readPuzzleFile(files['HOTEL.PZ'])).toEqual({
    encoded: false,
    descriptor: 'HOTEL',
    puzzles: rooms(4),
  });
  expect(readPuzzleFile(files['HOTEL.PUZ']).puzzles).toEqual(Array(26).fill(rooms(4)).flat());
  expect(notes).toEqual([]);
});

test('a long list makes numbered files, and three left over make no .PUZ', () => {
  const { files, notes } = filesFor(rooms(9 * 104 + 3), 'Grand Hotel');
  const names = Object.keys(files);
  expect(names).toHaveLength(19);
  expect(names.slice(-3)).toEqual(['GRANDH09.PZ', 'GRANDH09.PUZ', 'GRANDH10.PZ']);
  const plain = names.filter((name) => name.endsWith('.PZ'));
  expect(plain.flatMap((name) => readPuzzleFile(files[name]).puzzles)).toEqual(rooms(939));
  expect(notes).toEqual([expect.stringContaining('GRANDH10.PZ has 3 puzzles')]);
});

test.each([
  ['Été 2.xlsx', 'ETE2'],
  ['../../up', 'UP'],
  ['C:\\lists\\week_1.csv', 'WEEK_1'],
  ['<img src=x>', 'IMGSRCX'],
  ['=A1+B1', 'A1B1'],
  ['con', 'CON_'],
  ['..', 'PUZZLES'],
  ['слова.txt', 'PUZZLES'],
])('the name %j becomes %s', (name, stem) => {
  expect(stemOf(name)).toBe(stem);
});
