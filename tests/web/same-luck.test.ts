import { expect, test } from 'vitest';
import { mendIt } from '../../src/web/games/slot/mend-it.ts';
import { press } from '../support/play.ts';
import { Browser } from './browser.ts';

test('on the ZX81, the note calls a mended spin the same only when its reels are', async () => {
  const tab = await new Browser().open();
  const seen = new Set();
  for (let seed = 50; seed < 70; seed++) {
    await tab.newGame('slot', { seed: `s${seed}`, options: { machine: 'zx81' } });
    await tab.play((session) => press(session, 'bet-2', 'bet-2', 'bet-2'));
    const reels = tab.session.view().reels.join();
    await tab.do(() => mendIt(tab.controller));
    const isSame = press(tab.session).view().reels.join() === reels;
    expect(tab.notes.at(-1), `s${seed}`).toMatch(
      isSame ? /^(?!.*differ)/ : /^(?!.*same spin).*reels differ/,
    );
    seen.add(isSame);
  }
  expect(seen.size).toBe(2);
});
