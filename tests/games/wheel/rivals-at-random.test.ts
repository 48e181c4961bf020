import { expect, test } from 'vitest';
import { RandomStream } from '../../../src/engine/random.ts';
import { createSession, replay } from '../../../src/index.ts';
import { choose, enabled, press } from '../../support/play.ts';
import { fileOf } from './files.ts';
import { enterNames } from './player.ts';

/** Short puzzles make for small scores, and so for ties. */
const disk = { 'TEST.PUZ': fileOf(['AT', "I'M", 'OX  ZOO', 'TO', 'BY-LAW', 'A1 JIG']) };

test('a thousand games against rivals by a person who presses anything all end', () => {
  const tiebreakersAlone = new Set();
  const bonuses = { easy: { won: 0, lost: 0 }, hard: { won: 0, lost: 0 } };
  for (let seed = 0; seed < 1000; seed++) {
    const whim = new RandomStream(`${seed}`, 'whim');
    const rivals = seed % 2 === 0 ? 'easy' : 'hard';
    const options = { rivals, file: 'TEST.PUZ' };
    const session = createSession({ game: 'wheel', seed: `${seed}`, options, disk });
    enterNames(press(session, 'continue'), ['ANN']);
    let view = session.view();
    for (let moves = 0; view.screen !== 'high-scores'; moves++) {
      if (moves > 20_000) expect.fail(`Game ${seed} had no end.`);
      if (view.turn > 0 && view.round !== null) expect(enabled(session)).toEqual(['continue']);
      const before = view;
      session.step(whim.below(30));
      choose(session, whim.below(1000));
      session.settle();
      view = session.view();

      const totals = before.players.map(({ total }) => total);
      if (view.round === 'tiebreaker' && totals[0] < totals[1] && totals[1] === totals[2])
        tiebreakersAlone.add(seed);
      if (before.screen === 'winner' && view.turn > 0) {
        const prize = view.players[view.turn].total - totals[view.turn];
        bonuses[rivals][prize === 25_000 ? 'won' : 'lost']++;
      }
    }
    expect(view.highScores.filter(({ name }) => name !== 'ANN')).toEqual([]);
    if (seed % 50 === 0) expect(replay(session.recording()).view()).toEqual(view);
  }
  expect(tiebreakersAlone.size).toBeGreaterThan(5);
  const winning = ({ won, lost }) => won / (won + lost);
  expect(winning(bonuses.easy)).toBeGreaterThan(0);
  expect(winning(bonuses.hard)).toBeGreaterThan(winning(bonuses.easy) + 0.1);
  expect(winning(bonuses.hard)).toBeLessThan(0.7);
});
