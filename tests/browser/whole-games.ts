/** Each game from its start to its end, and a puzzle saved, with whichever hand is given. */
import { actions, expect, openQuickly, view } from './page.ts';
import { diskOf, holdToTheEnd, lettersToType, passTitle, reaches } from './st.ts';

async function settled(page) {
  return page.evaluate(() => {
    const { session } = window.reelsAndWheels;
    session.settle();
    const ids = session.controls().flatMap(({ id, enabled }) => (enabled ? [id] : []));
    return { ...session.view(), ids };
  });
}

async function typeAll(hand, keys) {
  for (const key of keys) await hand.type(key);
}

async function fruit(page, hand) {
  await hand.press('coin-pound');
  for (let games = 0; games < 10; games++) {
    if ((await settled(page)).holdOffered) await hand.press('hold-2');
    await hand.press('start');
  }
  const { bank } = await settled(page);
  await hand.press('collect');
  await reaches(page, { games: 10, credits: 0, bank: 0, purse: 400 + bank });
  expect(await actions(page)).toContain('hold-2');
}

async function slot(page, hand) {
  await hand.press('bet-1');
  await typeAll(hand, [...'2.7', 'Backspace', '5', 'Enter']);
  expect(await settled(page)).toMatchObject({ spins: 2, bet: 2.5 });
  while ((await settled(page)).lastWin === 0) await hand.press('bet-5');
  await reaches(page, { message: 'YOU WIN' });
}

async function wheel(page, hand) {
  await passTitle(page);
  await hand.press('players-2');
  await typeAll(hand, [...'JO B', 'Enter', 'Enter']);
  for (const id of ['yes', 'file:KIDS.PUZ', 'ok']) await hand.press(id);
  await hand.hold('touch', () => holdToTheEnd(page));
  expect((await actions(page)).slice(-2)).toEqual(['touch', 'release']);

  let topTen;
  for (let now = await settled(page); now.screen !== 'again'; now = await settled(page)) {
    const { ids, board, called, round, players, turn } = now;
    topTen = now.highScores;
    const missing = board?.join('').match(/[_*]/) ? await lettersToType(page) : '';
    const letters = [...missing, ...'RSTLNDHE'].filter((letter) => !called?.includes(letter));
    const hasToEarn = round === 1 && players[turn].roundScore === 0;
    const wanted = [...letters.map((letter) => `letter:${letter}`), 'continue', 'no'];
    const id = [...wanted, hasToEarn ? 'spin' : 'solve'].find((each) => ids.includes(each));
    await (id ? hand.press(id) : typeAll(hand, missing));
  }
  expect(topTen.map(({ name }) => name)).toContain('JO B');
  expect(topTen[0].total).toBeGreaterThan(25_000);
}

async function friendlyWheel(page, hand) {
  await hand.press('solve');
  await typeAll(hand, 'X');
  await hand.press('cancel');
  await hand.press('spin');
  for (let now = await settled(page); now.screen !== 'standings'; now = await settled(page)) {
    const id = ['letter:T', 'continue', 'no', 'solve'].find((each) => now.ids.includes(each));
    if (id) await hand.press(id);
    else await typeAll(hand, ['Q', 'Backspace', ...(await lettersToType(page)), 'Enter']);
  }
  expect((await view(page)).players[0].total).toBeGreaterThanOrEqual(500);
}

async function editor(page, hand) {
  await hand.press('file-edit');
  await typeAll(hand, 'NEW');
  await hand.press('ok');
  await typeAll(hand, ['ArrowDown', ...'I AM']);
  await hand.press('f10');
  await typeAll(hand, [...'A SHORT TALE', 'Enter']);
  expect(await view(page)).toMatchObject({ number: 2 });
  const file = Buffer.from((await diskOf(page))['NEW.PZ']).toString();
  expect(file).toContain(`${'I AM'.padStart(17).padEnd(52)}A SHORT TALE`);
}

const from = (query, play) => async (page, makeHand) => {
  await openQuickly(page, query);
  await play(page, await makeHand(page));
};

export const FEATS = Object.entries({
  'plays a pound through the fruit machine': from('game=fruit&seed=demo', fruit),
  'plays the slot machine to a win': from('game=slot&seed=demo', slot),
  'plays Wheel through its bonus round': from('game=wheel&seed=demo', wheel),
  'plays a friendly game of Wheel': from(
    'game=wheel&seed=demo&rules=friendly&players=JO&lives=5&rounds=1&file=KIDS.PUZ',
    friendlyWheel,
  ),
  'saves a puzzle in FILEEDIT': from('game=wheel&seed=demo&start=shell', editor),
});
