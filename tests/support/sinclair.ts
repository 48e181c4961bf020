import { colourAt } from './pixels.ts';

export const cell = (row, column, columns = 1) => ({
  x: 32 + column * 8,
  y: 24 + row * 8,
  width: columns * 8,
  height: 8,
});

/** A cell's eight rows in hexadecimal, with black pixels set. */
export function bytesOf(frame, { x, y }) {
  const eight = [0, 1, 2, 3, 4, 5, 6, 7];
  const bits = (row) => eight.map((bit) => Number(colourAt(frame, x + bit, y + row)[0] === 0));
  return eight.map((row) => parseInt(bits(row).join(''), 2).toString(16).padStart(2, '0')).join('');
}
