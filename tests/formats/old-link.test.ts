/** Links in their first form. Those that releases really made are in tests/released. */
import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readLink } from '../../src/formats/link.ts';
import { LARGEST_FILE } from '../../src/formats/recording-file.ts';
import { findGame } from '../../src/games/find.ts';
import { GOOD } from '../support/bad-recordings.ts';

const RECORDING = JSON.parse(GOOD);
const fragmentOf = (text, options) => `#r=${deflateRawSync(text, options).toString('base64url')}`;
const LINK = fragmentOf(GOOD);
const read = (text) => readLink(text, findGame);

test.each([
  ['padding', `${LINK}==`],
  ['the marks of a reply', `> ${LINK.replace(/.{70}/g, '$&\n> ')}`],
  ["another program's stored blocks", fragmentOf(GOOD.padEnd(300_000), { level: 0 })],
  ...['Jo', 'Joe', 'Joan', 'Joany'].map((name) => [`${name} after it`, `${LINK}\n\n${name}`]),
])('it opens with %s', async (_, text) => {
  expect(await read(text)).toEqual(RECORDING);
});

test('it is refused wherever it is cut', async () => {
  for (let length = 0; length < LINK.length; length++)
    await expect(read(LINK.slice(0, length))).rejects.toThrow(/^The link is cut short/);
});

test('it may inflate to 32 MB and no further', async () => {
  expect(await read(fragmentOf(GOOD.padEnd(LARGEST_FILE)))).toEqual(RECORDING);
  await expect(read(fragmentOf(GOOD.padEnd(LARGEST_FILE + 1)))).rejects.toThrow(/too large.*32 MB/);
});

test.each([
  ['a bomb', fragmentOf(Buffer.alloc(2 * LARGEST_FILE)).slice(0, -8), /too large.*32 MB/],
  ['a megabyte after its end', LINK.padEnd(2 ** 20, 'A'), /damaged/],
  ['no JSON', fragmentOf('Dear Sir,'), /link is cut short or damaged/],
  ['other JSON', fragmentOf('[1, 2]'), /not a Reels & Wheels recording/],
  ['a newer recording', fragmentOf(JSON.stringify({ ...RECORDING, version: 2 })), /newer version/],
])('one with %s is refused', async (_, text, says) => {
  await expect(read(text)).rejects.toThrow(says);
});
