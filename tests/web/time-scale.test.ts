import fc from 'fast-check';
import { expect, test } from 'vitest';
import { surveying } from '../../src/engine/survey.ts';
import { atOnce } from '../../src/engine/work.ts';
import { findGame } from '../../src/games/find.ts';
import { timeScale } from '../../src/web/widgets/time-scale.ts';
import { GOOD } from '../support/bad-recordings.ts';
import '../support/play.ts';

test('a long wait takes ten seconds of the timeline, and every place and move can be reached', () => {
  const recording = JSON.parse(GOOD);
  const usual =
    atOnce(surveying(findGame('fruit'), recording)).lastTick -
    recording.moves[9][0] -
    recording.end.waited;
  recording.moves[9][0] = recording.end.waited = 1e7;
  const found = atOnce(surveying(findGame('fruit'), recording));
  const { length, placeOf, tickAt } = timeScale(found);
  expect([length, tickAt(length)]).toEqual([usual + 1000, found.lastTick]);
  expect(found.moveTicks.map(placeOf).map(tickAt)).toEqual(found.moveTicks);
  fc.assert(fc.property(fc.nat(length), (place) => placeOf(tickAt(place)) === place));
});
