const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Rounds a value up at some pixels and down at others, so that an area keeps its average. */
export function dither(value: number, x: number, y: number): number {
  const threshold = BAYER[(y & 3) * 4 + (x & 3)] ?? 0;
  return Math.floor(value + (threshold + 0.5) / BAYER.length);
}
