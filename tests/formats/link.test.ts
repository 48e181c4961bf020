import fc from 'fast-check';
import jsQR from 'jsqr';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { identityOf } from '../../src/contests/identity.ts';
import { DivergenceError } from '../../src/engine/errors.ts';
import { contentOf, lettersOf } from '../../src/formats/link-letters.ts';
import { linksIn } from '../../src/formats/link-text.ts';
import { isLink, linkTo, linkToList, MissingListError } from '../../src/formats/link.ts';
import { readLink, readListLink, readRecordingOrLink } from '../../src/formats/link.ts';
import { findGame, GAME_IDS } from '../../src/games/find.ts';
import { createSession, daily, replay } from '../../src/index.ts';
import { fingerprintOf } from '../../src/puzzles/fingerprint.ts';
import { readList } from '../../src/puzzles/list.ts';
import { dateOf, finish, played } from '../contests/playing.js';
import { listOf } from '../games/wheel/files.ts';
import { begin, spinByTouch } from '../games/wheel/player.ts';
import { frozenGames, RELEASES } from '../released/frozen.js';
import { GOOD } from '../support/bad-recordings.ts';
import { recordingsOf } from '../support/play.ts';
import { GLOSSARY } from './glossary.ts';

const PAGE = 'https://example.org/games/';
const link = (recording, settings) => linkTo(findGame(recording.game), recording, PAGE, settings);
const read = (text, findList) => readLink(text, findGame, findList);
const lettersIn = (text) => text.split('=').at(-1);
const idOf = (recording) => identityOf(findGame(recording.game), recording);
const withoutWaits = ({ moves, end, id, ...rest }) => ({
  ...rest,
  moves: moves.map(([, ...move]) => move),
  end: end.check ?? end.busy,
  id: id ?? idOf({ ...rest, moves, end }),
});

const RECORDING = JSON.parse(GOOD);
const LINK = link(RECORDING);

describe.each(GAME_IDS)('a link to %s', (game) => {
  test('has only letters and digits, and gives the same game back', () =>
    fc.assert(
      fc.asyncProperty(
        recordingsOf(game, 60),
        fc.string({ unit: 'binary' }),
        async (unnamed, name) => {
          const recording = { ...unnamed, name };
          const text = link(recording);
          expect(text).toMatch(/^https:\/\/example\.org\/games\/#r=[A-Za-z\d]+$/);
          const opened = await read(text);
          expect(withoutWaits(opened)).toEqual(withoutWaits(recording));
          expect(replay(opened).view()).toEqual(replay(recording).view());
          expect(link(opened)).toBe(text);
        },
      ),
    ));

  test('is refused wherever it is cut, and whichever character is changed', () =>
    fc.assert(
      fc.asyncProperty(recordingsOf(game, 60), fc.nat(), async (recording, chance) => {
        const letters = lettersIn(link(recording));
        const others = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_. ';
        for (const [place, own] of [...letters].entries()) {
          const other = others.replace(own, '')[(chance + place * 7) % (others.length - 1)];
          const start = letters.slice(0, place);
          for (const damaged of [start, start + other + letters.slice(place + 1)])
            await expect(read(`#r=${damaged}`)).rejects.toThrow(/^The link is cut short/);
        }
      }),
      { numRuns: 10 },
    ));

  test('is short when there is no move', async () => {
    const recording = createSession({ game, seed: 'misty-walnut-582' }).recording();
    expect(lettersIn(link(recording)).length).toBeLessThanOrEqual(90);
    expect(await read(link(recording))).toMatchObject(recording);
  });
});

test.each(RELEASES)('games of every option from %s survive their links', async (release) => {
  const firstOfEachKind = frozenGames(release).games.filter(({ name }) => / 1$/.test(name));
  expect(firstOfEachKind.length).toBeGreaterThan(5);
  for (const { name, recording } of firstOfEachKind) {
    const opened = await read(link(recording));
    const outcomeOf = (each, session = replay(each)) => [
      session.result(),
      session.view().players,
      idOf(each),
    ];
    expect(outcomeOf(opened), name).toEqual(outcomeOf(recording));
  }
});

test('any bytes survive as letters', () => {
  fc.assert(
    fc.property(fc.uint8Array({ size: 'medium' }), fc.nat(300), (bytes, times) => {
      const repeated = Uint8Array.from(
        Array(times)
          .fill([...bytes])
          .flat(),
      );
      for (const each of [bytes, repeated]) expect(contentOf(lettersOf(each), 1e6)).toEqual(each);
    }),
  );
  expect(contentOf(lettersOf(new Uint8Array(2e6)), 1e6)).toBe('too large');
});

test('the length of a hold is kept to the tick', async () => {
  const recording = spinByTouch(begin(), 17).recording();
  expect((await read(link(recording))).moves.at(-1)).toEqual(recording.moves.at(-1));
});

test('a replay that goes astray is reported, though no check is carried', async () => {
  const fruit = findGame('fruit');
  const altered = { ...fruit, start: (stage) => ({ ...fruit.start(stage), checked: () => [1] }) };
  const text = link(played('fruit').recording());
  await expect(readLink(text, () => altered)).rejects.toThrow(DivergenceError);
});

describe('a game’s id', () => {
  const { options } = daily({ game: 'wheel', date: dateOf(25) });
  const recording = played('wheel').recording();

  test('outlasts a link, a new name and later moves', async () => {
    const later = replay(recording);
    expect(later.press('continue')).toBe(true);
    const copies = [
      await read(link({ ...recording, name: 'Bo' })),
      later.recording(),
      played('wheel', null, { options: { ...options, players: 'ANN' } }).recording(),
    ];
    expect(copies.map(idOf)).toEqual(Array(3).fill(idOf(recording)));
  });

  test('tells apart the same moves made a tick later', async () => {
    const slower = structuredClone(recording);
    slower.moves[3][0] += 1;
    expect((await read(link(slower))).id).not.toBe((await read(link(recording))).id);
  });
});

test.each(['wheel', 'fruit'])('a daily result of %s has at most 200 characters', (game) => {
  const lengths = Array.from({ length: 146 }, (_, index) => {
    const session = finish(createSession(daily({ game, date: dateOf(index * 5) })), 'hold-2');
    return lettersIn(link({ ...session.recording(), name: 'Margaret Okonkwo' })).length;
  });
  expect(Math.max(...lengths)).toBeLessThanOrEqual(200);
});

test('30 words with clues of 60 characters have at most 1,900, and a QR code that decodes', () => {
  expect(GLOSSARY.map(({ clue }) => clue.length >= 60)).toEqual(Array(40).fill(true));
  const file = listOf(GLOSSARY.slice(0, 30));
  const text = linkToList(file, PAGE);
  expect(lettersIn(text)).toMatch(/^[A-Za-z\d]{1,1900}$/);
  expect(readListLink(`(${text}).`)).toEqual(readList(file));

  const { size, data } = encode(text, { border: 4 });
  const side = size * 4;
  const pixels = Uint8ClampedArray.from({ length: side * side * 4 }, (_, index) =>
    data[Math.floor(index / 4 / side / 4)][Math.floor(((index / 4) % side) / 4)] ? 0 : 255,
  );
  expect(jsQR(pixels, side, side).data).toBe(text);
});

test.each([
  [20, 1000],
  [40, 2000],
])('a result of %i words that names its list has at most %i', async (words, most) => {
  const session = finish(
    begin({
      list: GLOSSARY.slice(0, words),
      options: { rules: 'friendly', rounds: 'all', players: 'MARGARET' },
    }),
  );
  const list = readList(session.disk()['TEST.LST']);
  const text = link(session.recording(), { listByFingerprint: true });
  expect(lettersIn(text).length).toBeLessThanOrEqual(most);

  await expect(read(text)).rejects.toThrow(MissingListError);
  await expect(read(text, () => undefined)).rejects.toThrow(/needs the list "Week 3"/);
  const renamed = { ...list, title: 'Old homework' };
  const opened = await read(text, (wanted) => wanted === fingerprintOf(renamed) && renamed);
  expect(withoutWaits(opened)).toEqual(withoutWaits(session.recording()));
});

test('a link names a shipped file in place of its bytes', async () => {
  const { 'KIDS.PUZ': kids } = createSession({ game: 'wheel', seed: 'a' }).disk();
  const setup = { options: { file: 'COPY.PUZ', players: 'A' }, disk: { 'COPY.PUZ': kids } };
  const recording = createSession({ game: 'wheel', seed: 'a', ...setup }).recording();
  expect(lettersIn(link(recording)).length).toBeLessThan(100);
  expect((await read(link(recording))).disk).toEqual(recording.disk);
});

test("a link keeps the page's query and replaces its fragment", async () => {
  const text = linkTo(findGame(RECORDING.game), RECORDING, `${PAGE}?seed=%23r%3D#r=old`);
  expect(text).toBe(LINK.replace('#', '?seed=%23r%3D#'));
  expect(await read(text)).toEqual(await read(LINK));
});

test.each([
  ['only its fragment', new URL(LINK).hash],
  ['space around it', ` \t${LINK}\r\n`],
  ['angle brackets', `<${LINK}>`],
  ['round brackets', `(${LINK})`],
  ['curly quotes and a full stop', `“${LINK}”.`],
  ['a full stop', `${LINK}.`],
  ['marks for italics', `_${LINK}_`],
  ['wrapped lines', LINK.replace(/.{27}/g, '$&\r\n')],
  ['the marks of a reply', `> ${LINK.replace(/.{40}/g, '$&\n> ')}`],
  ['percent-encoding', LINK.replace('#r=', '%23r%3D')],
  ['a name after it', `Beat this: ${LINK}\n\nJoan O’Neill`],
  ['a chat that begins with a brace', `{Mum} morning!\n${LINK}`],
  ['a chat exported as JSON', JSON.stringify({ messages: [{ text: `Mine:\n${LINK}\nBo` }] })],
])('a link opens with %s', async (_, text) => {
  expect(linksIn(text)).toHaveLength(1);
  expect(await read(text)).toEqual(await read(LINK));
  expect(await readRecordingOrLink(Buffer.from(`\uFEFF${text}`), findGame)).toEqual(
    await read(LINK),
  );
});

test('a recording is no link, whatever its seed', async () => {
  const recording = createSession({ game: 'fruit', seed: '#r=abc' }).recording();
  const file = Buffer.from(JSON.stringify(recording, null, 2));
  expect(await readRecordingOrLink(file, findGame)).toEqual(recording);
  expect([PAGE, `${PAGE}#rules`, 'game.json', ''].filter((text) => isLink(text))).toEqual([]);
});

test('a link whose checksum holds, and whose content is no recording, is refused', async () => {
  await expect(read(linkToList(listOf(['CAT']), PAGE).replace('#l', '#r'))).rejects.toThrow(
    /damaged/,
  );
});
