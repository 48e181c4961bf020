import { digest } from '../released/outcome.js';
import { SCENES } from './scenes.ts';

/** By colours, so that reordering a palette is no change. */
function coloursOf({ pixels, palette }) {
  const colours = new Uint8Array(pixels.length * 3);
  return colours.map((_, at) => palette[pixels[Math.floor(at / 3)] * 3 + (at % 3)]);
}

/** A line for each screen, as in hashes.txt. */
export async function hashesOfScreens(onFrame) {
  let lines = '';
  for (const [name, reach] of SCENES) {
    const frame = reach().frame();
    onFrame?.(name, frame);
    lines += `${await digest(coloursOf(frame))} ${name}\n`;
  }
  return lines;
}
