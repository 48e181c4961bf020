import { expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { sessionOf } from '../../../src/engine/session.ts';
import { undoing } from '../../../src/engine/undo.ts';
import { atOnce } from '../../../src/engine/work.ts';
import { slot } from '../../../src/games/slot/game.ts';
import { mendingOf } from '../../../src/games/slot/mending.ts';
import { createSession, replay } from '../../../src/index.ts';
import { enter, shown, untilWaiting } from '../../support/basic.ts';
import { enabled, press } from '../../support/play.ts';

const start = (options = {}) => createSession({ game: 'slot', seed: 'demo', options });

test('BREAK at the bet gives the player the machine, and CONTINUE gives it back', () => {
  const [session, unbroken] = [press(start(), 'bet-3', 'break'), press(start(), 'bet-3')];
  expect(session.view()).toMatchObject({ waiting: 'command', report: 'H STOP in INPUT, 110:1' });
  expect(shown(enter(session, 'CLS: PRINT M'))).toEqual(['-3']);
  enter(session, 'LET m=100', 'CONTINUE');
  expect(session.view()).toMatchObject({ money: 100, waiting: 'input', report: null });
  untilWaiting(press(session, 'bet-2'));
  const { reels, lastWin } = press(unbroken, 'bet-2').view();
  expect(session.view()).toMatchObject({ reels, money: 98 + lastWin, spins: 2 });
  expect(replay(session.recording()).view()).toEqual(session.view());
});

test('a spin takes no input until BREAK has been used, and the ZX81 has none', () => {
  const session = start();
  session.press('bet-1');
  expect(enabled(session)).toEqual([]);
  enter(press(session, 'break'), 'RUN').press('bet-1');
  expect(enabled(session)).toEqual(['break']);
  expect(start({ machine: 'zx81' }).press('break')).toBe(false);
});

test('Undo takes BREAK back', () => {
  const run = new Run(slot, { seed: 'demo' });
  const before = run.view();
  sessionOf(run).press('break');
  expect(atOnce(undoing(run)).view()).toEqual(before);
});

test.each([
  ['as it was dealt', () => {}],
  ['after an earlier BREAK', (session) => enter(press(session, 'break'), 'CONTINUE')],
])('mending line 420 makes the very reels that lost pay, %s', (_, prepare) => {
  for (let seed = 0; seed < 12; seed++) {
    const played = new Run(slot, { seed: `mend ${seed}` });
    const session = sessionOf(played);
    prepare(session);
    while (session.view().missedWin === 0) enter(session, '2.5');
    const { reels, money, missedWin, spins } = session.view();
    const { run, moves } = atOnce(mendingOf(played));
    for (const action of moves) expect(sessionOf(run).press(action)).toBe(true);
    const mended = untilWaiting(sessionOf(run)).view();
    expect(mended).toMatchObject({ reels, spins, lastWin: missedWin, money: money + missedWin });
  }
});
