/** `npm run screens` redraws these for a look, and `npm run screens -- --update` accepts them. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodePng } from '../../src/formats/png.ts';
import { hashesOfScreens } from './hashes.ts';

const FOLDER = 'test-results/screens';
const SCALE = 3;

test(`every screen looks as it did; see ${FOLDER}/index.html`, async () => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  let sheet =
    '<!doctype html><title>Screens</title><style>figure { display: inline-block }</style>';
  const hashes = await hashesOfScreens((name, frame) => {
    writeFileSync(`${FOLDER}/${name}.png`, encodePng(frame, SCALE));
    sheet += `<figure><a href="${name}.png"><img src="${name}.png" width="480"></a><figcaption>${name}</figcaption></figure>`;
  });
  writeFileSync(`${FOLDER}/index.html`, sheet);
  await expect(hashes).toMatchFileSnapshot('hashes.txt');
});
