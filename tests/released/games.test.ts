/** If one of these fails, a change has broken games that people have kept. See docs/testing.md. */
import { describe, expect, test } from 'vitest';
import { createSession, replay } from '../../src/index.ts';
import { frozenGames, RELEASES } from './frozen.js';
import { filesFrom, outcomeOf, trailOf } from './outcome.js';

/** The rivals have played better since rules 2. */
const hasOldRivals = ({ setup, recording }) =>
  recording.rulesVersion === 1 && ['easy', 'hard'].includes(setup.options?.rivals);

/** Rules 3 deal repeated answers, take the names of signs, and pay for a host's tiebreaker. */
const meetsRules3 = ({ name, recording: { rulesVersion, options, disk } }) =>
  rulesVersion < 3 &&
  (disk?.['REPEATS.LST']?.data !== undefined ||
    name.includes('signs spelt out') ||
    (options.host === 'yes' && options.rules === 'original' && options.rounds === '3'));

const goesAsItDid = (game) => !hasOldRivals(game) && !meetsRules3(game);

describe.each(RELEASES)('a game played by %s', (release) => {
  const { promised, disks, games } = frozenGames(release);
  const files = Object.fromEntries(
    Object.entries(disks).map(([name, disk]) => [name, filesFrom(disk)]),
  );
  const kinds = [...new Set(games.map(({ name }) => name.replace(/ \d+$/, '')))];
  const gamesOf = (kind) => games.filter(({ name }) => name.replace(/ \d+$/, '') === kind);

  test.each(kinds)('replays to the same outcome: %s', async (kind) => {
    for (const { name, setup, recording, outcome } of gamesOf(kind)) {
      const session = replay(recording, { disk: files[setup.disk] });
      expect(await outcomeOf(session, promised[setup.game]), name).toEqual(outcome);
    }
  });

  test.each(kinds.filter((kind) => gamesOf(kind).some(goesAsItDid)))(
    'goes the same way when a program plays it afresh: %s',
    async (kind) => {
      for (const { name, setup, recording, trail } of gamesOf(kind).filter(goesAsItDid)) {
        const session = createSession({ ...setup, disk: files[setup.disk] });
        expect(await trailOf(session, recording, promised[setup.game]), name).toBe(trail);
      }
    },
  );
});
