import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { isLink, linkTo, readLink, readRecordingOrLink } from '../../src/formats/link.ts';
import { LARGEST_FILE } from '../../src/formats/recording-file.ts';
import { GAME_IDS } from '../../src/games/find.ts';
import { withoutShippedFiles } from '../../src/formats/shipped-files.ts';
import { createSession, replay } from '../../src/index.ts';
import { GOOD } from '../support/bad-recordings.ts';
import { recordingsOf } from '../support/play.ts';

const PAGE = 'https://example.org/games/';
const RECORDING = JSON.parse(GOOD);
const LINK = linkTo(RECORDING, PAGE);

const fragmentOf = (text, options) => `#r=${deflateRawSync(text, options).toString('base64url')}`;

describe.each(GAME_IDS)('a link to %s', (game) => {
  test('is raw deflate in base64url, and gives the recording back', () => {
    fc.assert(
      fc.property(recordingsOf(game, 60), (recording) => {
        const link = linkTo(recording, PAGE);
        const [, payload] = /^https:\/\/example\.org\/games\/#r=([\w-]+)$/.exec(link);
        expect(JSON.parse(inflateRawSync(Buffer.from(payload, 'base64url')))).toEqual(
          withoutShippedFiles(recording),
        );
        expect(replay(readLink(link)).recording()).toEqual(recording);
      }),
    );
  });

  test('is refused wherever it is cut', () => {
    fc.assert(
      fc.property(recordingsOf(game, 60), (recording) => {
        const link = linkTo(recording, PAGE);
        for (let length = 0; length < link.length; length++) {
          expect(() => readLink(link.slice(0, length))).toThrow(/^The link is cut short/);
        }
      }),
      { numRuns: 5 },
    );
  });
});

test("a link keeps the page's query and replaces its fragment", () => {
  const link = linkTo(RECORDING, `${PAGE}?seed=%23r%3D#r=old`);
  expect(link).toBe(LINK.replace('#', '?seed=%23r%3D#'));
  expect(readLink(link)).toEqual(RECORDING);
});

test.each([
  ['only its fragment', new URL(LINK).hash],
  ['space around it', ` \t${LINK}\r\n`],
  ['angle brackets', `<${LINK}>`],
  ['quotes', `"${LINK}"`],
  ['curly quotes and a full stop', `“${LINK}”.`],
  ['a full stop', `${LINK}.`],
  ['wrapped lines', LINK.replace(/.{27}/g, '$&\r\n')],
  ['the marks of a reply', `> ${LINK.replace(/.{70}/g, '$&\n> ')}`],
  ['percent-encoding', LINK.replace('#r=', '%23r%3D')],
  ['padding', `${LINK}==`],
  ["another program's stored blocks", fragmentOf(GOOD.padEnd(300_000), { level: 0 })],
])('a link opens with %s', (_, text) => {
  expect(isLink(text)).toBe(true);
  expect(readLink(text)).toEqual(RECORDING);
  expect(readRecordingOrLink(Buffer.from(`\uFEFF${text}`))).toEqual(RECORDING);
});

test.each(['Jo', 'Joe', 'Joan', 'Joany'])('a link opens from a message signed %s', (name) => {
  expect(readLink(`Beat this: ${LINK}\n\n${name}`)).toEqual(RECORDING);
});

test('a recording is no link, whatever its seed', () => {
  const recording = createSession({ game: 'fruit', seed: '#r=abc' }).recording();
  expect(readRecordingOrLink(Buffer.from(JSON.stringify(recording)))).toEqual(recording);
  expect([PAGE, `${PAGE}#rules`, 'game.json', ''].filter(isLink)).toEqual([]);
});

test('a changed character never causes anything but an InputError', () => {
  const errors = [...LINK].flatMap((_, place) => {
    try {
      replay(readLink(`${LINK.slice(0, place)}x${LINK.slice(place + 1)}`));
      return [];
    } catch (error) {
      return [error];
    }
  });
  expect(errors.length).toBeGreaterThan(LINK.length / 2);
  expect(errors.filter((error) => !(error instanceof InputError))).toEqual([]);
});

test('a link may inflate to 32 MB and no further', () => {
  expect(readLink(fragmentOf(GOOD.padEnd(LARGEST_FILE)))).toEqual(RECORDING);
  expect(() => readLink(fragmentOf(GOOD.padEnd(LARGEST_FILE + 1)))).toThrow(/too large.*32 MB/);
});

test('a bomb is refused before its end is reached', () => {
  const endless = fragmentOf(Buffer.alloc(2 * LARGEST_FILE)).slice(0, -8);
  expect(() => readLink(endless)).toThrow(/too large.*32 MB/);
});

test.each([
  ['a megabyte after its end', LINK.padEnd(PAGE.length + 3 + 2 ** 20, 'A'), /damaged/],
  ['no JSON', fragmentOf('Dear Sir,'), /link is cut short or damaged/],
  ['other JSON', fragmentOf('[1, 2]'), /not a Reels & Wheels recording/],
  ['a newer recording', linkTo({ ...RECORDING, version: 2 }, PAGE), /newer version/],
])('a link with %s is refused', (_, text, says) => {
  expect(() => readLink(text)).toThrow(says);
});
