import { createHash } from 'node:crypto';

/** A digest of a frame, or of one area of it. */
export function hashOf({ width, height, pixels }, area = { x: 0, y: 0, width, height }) {
  const hash = createHash('sha1');
  for (let y = area.y; y < area.y + area.height; y++) {
    hash.update(pixels.subarray(y * width + area.x, y * width + area.x + area.width));
  }
  return hash.digest('hex');
}

export function colourAt({ width, pixels, palette }, x, y) {
  const index = pixels[y * width + x] * 3;
  return [...palette.subarray(index, index + 3)];
}
