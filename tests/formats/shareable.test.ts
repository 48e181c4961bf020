import fc from 'fast-check';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { atOnce } from '../../src/engine/work.ts';
import { identityOf } from '../../src/contests/identity.ts';
import { contentOf } from '../../src/formats/link-letters.ts';
import { linkTo, readLink } from '../../src/formats/link.ts';
import { neutralNames } from '../../src/formats/neutral-names.ts';
import { shareable } from '../../src/formats/shareable.ts';
import { wheel } from '../../src/games/wheel/game.ts';
import { writeHighScores } from '../../src/games/wheel/high-scores.ts';
import { createSession, replay } from '../../src/index.ts';
import { isFileName } from '../../src/machines/atari-st/floppy.ts';
import { finish } from '../contests/playing.js';
import { listOf } from '../games/wheel/files.ts';
import { enterNames } from '../games/wheel/player.ts';
import { playTurn, press, seeds, turns, type } from '../support/play.ts';

const SHIPPED = createSession({ game: 'wheel', seed: 'a' }).disk();
const SCORES = writeHighScores([
  { name: 'ZEBEDEE', total: 90_000 },
  { name: 'PERPETUA', total: 100 },
]);
const DISK = {
  ...SHIPPED,
  'WHEEL.HI': SCORES,
  'DIVORCE.LST': listOf(['SOLICITOR'], 'Divorce party'),
  'HOSPITAL.LST': listOf(['SURGEON'], 'Hospital visit'),
  'SURPRISE.PUZ': SHIPPED['KIDS.PUZ'],
};
const SECRETS = /ZEBEDEE|PERPETUA|DIVORCE|HOSPITAL|SURPRISE|SOLICITOR|SURGEON/i;

const unpacked = (recording) =>
  JSON.stringify(recording) +
  Object.values(recording.disk)
    .map(({ data }) => (data ? inflateRawSync(Buffer.from(data, 'base64')) : ''))
    .join();

function atSelector(disk = DISK) {
  const session = createSession({ game: 'wheel', seed: 'demo', disk });
  return enterNames(press(session, 'continue'), ['ANN', 'BOB']);
}

function toTopTen(session) {
  finish(session);
  while (session.view().screen !== 'high-scores') {
    ['continue', 'no', 'ok'].some((id) => session.press(id));
    session.settle();
  }
  return session;
}

test('nothing shared from a whole game names earlier players or unopened lists', async () => {
  const session = toTopTen(press(atSelector(), 'file:HOSPITAL.LST', 'open:KIDS.PUZ'));
  const recording = session.recording();
  expect(unpacked(recording)).toMatch(/ZEBEDEE/);

  const link = linkTo(wheel, recording, 'https://a.test/');
  expect(Buffer.from(contentOf(link.split('=')[1], 1e6)).toString()).not.toMatch(SECRETS);
  for (const shared of [atOnce(shareable(wheel, recording)), await readLink(link, () => wheel)]) {
    expect(unpacked(shared)).not.toMatch(SECRETS);
    expect(replay(shared).view().highScores).toEqual(
      session
        .view()
        .highScores.map(({ name, total }) => ({ name: name.replace(SECRETS, ''), total })),
    );
    expect(identityOf(wheel, shared)).toBe(identityOf(wheel, recording));
  }
  expect(session.recording()).toEqual(recording);
});

test('the selector shows neutral names, in the same order', () => {
  const shown = replay(atOnce(shareable(wheel, atSelector().recording())));
  expect(shown.controls().flatMap(({ id }) => /^file:(.*)/.exec(id)?.[1] ?? [])).toEqual([
    'GENERAL.PUZ',
    'KIDS.PUZ',
    'RETRO.PUZ',
    'R_FILE1.PUZ',
    'FILE1.LST',
    'G_FILE1.LST',
  ]);
});

test('a top ten that cannot be read is wiped', () => {
  const disk = { ...DISK, 'WHEEL.HI': SCORES.slice(0, -1) };
  const session = toTopTen(press(atSelector(disk), 'open:KIDS.PUZ'));
  const shared = atOnce(shareable(wheel, session.recording()));
  expect(unpacked(shared)).not.toMatch(SECRETS);
  expect(replay(shared).view()).toEqual(session.view());
});

test('a recording that is cut short loses the list that was opened later', () => {
  const { moves, end } = atSelector().recording();
  const whole = press(atSelector(), 'open:DIVORCE.LST').recording();
  expect(unpacked(atOnce(shareable(wheel, { ...whole, moves, end })))).not.toMatch(SECRETS);
});

test('a name that was typed stays, and the others are still hidden', () => {
  const session = createSession({
    game: 'wheel',
    seed: 'a',
    options: { start: 'shell' },
    disk: DISK,
  });
  type(press(session, 'file-code', 'open:KIDS.PZ'), [...'SURPRISE', 'Enter']);
  expect(session.view().alert).toMatch(/SURPRISE.PUZ is already on the disk/);
  const shared = atOnce(shareable(wheel, press(session, 'no').recording()));
  expect(unpacked(shared).replaceAll('SURPRISE.PUZ', '')).not.toMatch(SECRETS);
  expect(replay(shared).tick).toBe(session.tick);
});

test('whatever is done on the ST, what is shared replays, and sharing again changes nothing', () => {
  const starts = fc.constantFrom('wheel', 'shell', 'desktop');
  fc.assert(
    fc.property(seeds, starts, turns(150), (seed, start, play) => {
      const session = createSession({ game: 'wheel', seed, options: { start }, disk: DISK });
      for (const turn of play) playTurn(session, turn);
      const shared = atOnce(shareable(wheel, session.recording()));
      expect(replay(shared).view().screen).toBe(session.view().screen);
      expect(unpacked(shared)).not.toMatch(/ZEBEDEE|PERPETUA/);
      expect(atOnce(shareable(wheel, shared))).toEqual(shared);
    }),
  );
});

test('neutral names are file names, with the same endings and in the same order', () => {
  const name = fc.stringMatching(/^[ABZ09_-]{1,8}(\.(LST|PUZ|PZ))?$/);
  const files = fc.uniqueArray(fc.tuple(name, fc.boolean()), {
    selector: ([each]) => each,
    size: 'medium',
  });
  fc.assert(
    fc.property(files, (given) => {
      const all = given.map(([each]) => each).sort();
      const neutral = neutralNames(
        all,
        new Set(given.flatMap(([each, hide]) => (hide ? [each] : []))),
      );
      const after = all.map((each) => neutral.get(each) ?? each);
      expect([...new Set(after)].filter(isFileName).sort()).toEqual(after);
      expect(after.map((each) => each.split('.')[1])).toEqual(
        all.map((each) => each.split('.')[1]),
      );
    }),
    { numRuns: 200 },
  );
});
