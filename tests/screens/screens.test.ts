/** `npm run screens` redraws these for a look, and `npm run screens -- --update` accepts them. */
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { encodePng } from '../../src/formats/png.ts';
import { SCENES } from './scenes.ts';

const FOLDER = 'test-results/screens';
const SCALE = 3;

/** By colours, so that reordering a palette is no change. */
function hashOf({ width, pixels, palette }) {
  const colours = new Uint8Array(pixels.length * 3).map(
    (_, at) => palette[pixels[Math.floor(at / 3)] * 3 + (at % 3)],
  );
  return createHash('sha256').update(`${width}`).update(colours).digest('hex').slice(0, 16);
}

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  const figures = SCENES.map(
    ([name]) =>
      `<figure style="display: inline-block; margin: 8px"><a href="${name}.png"><img src="${name}.png" width="480"></a><figcaption>${name}</figcaption></figure>`,
  );
  writeFileSync(`${FOLDER}/index.html`, `<!doctype html><title>Screens</title>${figures.join('')}`);
});

test(`every screen looks as it did; see ${FOLDER}/index.html`, async () => {
  const hashes = SCENES.map(([name, reach]) => {
    const frame = reach().frame();
    writeFileSync(`${FOLDER}/${name}.png`, encodePng(frame, SCALE));
    return `${hashOf(frame)} ${name}\n`;
  });
  await expect(hashes.join('')).toMatchFileSnapshot('hashes.txt');
});
