import { keyboard } from './hands.ts';
import {
  actions,
  button,
  expect,
  openQuickly,
  promptOpen,
  skipThrough,
  test,
  view,
} from './page.ts';
import { lettersToType, reaches, TO_FIRST_TURN } from './st.ts';
import { FEATS } from './whole-games.ts';

for (const [feat, perform] of FEATS)
  test(`the keyboard alone ${feat}`, ({ page }) => perform(page, keyboard));

test('the focus follows from the chooser to a game, through its panels, and back', async ({
  page,
}) => {
  const deck = page.getByRole('region', { name: 'Controls' });
  const pressKeys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('');
  await expect(page.getByRole('main')).toBeFocused();
  await pressKeys('Tab', 'Tab');
  await expect(page.getByRole('link', { name: 'Play: today' })).toBeFocused();
  await page.getByRole('link', { name: 'Play: Fruit' }).press('Enter');
  await expect(deck).toBeFocused();
  await pressKeys('t', 'Space');
  expect(await actions(page)).toEqual(['coin-10p', 'start']);

  const undo = page.getByRole('button', { name: 'Undo' });
  await undo.press('Enter');
  await expect(page.getByRole('status')).toHaveText(/^Move 2 is undone\. Reels.* 1 credit\./);
  await undo.press('Enter');
  await expect(undo).toBeDisabled();
  await expect(deck).toBeFocused();

  const menu = button(page, 'Menu');
  for (const seed of ['', 'same', 'same']) {
    await menu.press('Enter');
    await pressKeys('Tab', 'Enter');
    await expect(button(page, 'Start').and(page.locator('dialog *'))).toBeFocused();
    await page.getByLabel('Seed').fill(seed);
    await pressKeys('Enter');
    await expect(deck).toBeFocused();
  }
  await page.getByRole('button', { name: 'Mute' }).focus();
  await pressKeys('t', 'Space');
  expect(await actions(page)).toEqual(['coin-10p', 'start']);

  await menu.press('Enter');
  await pressKeys('ArrowDown', 'ArrowDown');
  await expect(button(page, 'Recent games')).toBeFocused();
  await pressKeys('Escape');
  await expect(menu).toBeFocused();
  await pressKeys('Enter');
  await button(page, 'Help').press('Enter');
  await page.getByRole('dialog').waitFor();
  await pressKeys('Escape');
  await expect(menu).toBeFocused();
  await page.getByRole('link', { name: 'Games' }).press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

/** Where a layout has a character, if not where a US keyboard has it. `+` is for Shift. */
const LAYOUTS = {
  AZERTY: {
    a: 'KeyQ',
    q: 'KeyA',
    z: 'KeyW',
    w: 'KeyZ',
    m: 'Semicolon',
    2: '+Digit2',
    '-': 'Digit6',
    "'": 'Digit4',
    '.': '+Comma',
  },
  QWERTZ: { z: 'KeyY', y: 'KeyZ', 2: 'Digit2', '-': 'Slash', "'": '+Backslash', '.': 'Period' },
};
const SHIFT = 8;

/** Types as the system would, as fast as it can, each key going down before the last comes up. */
async function typeOn(page, layout, capsLock, keys) {
  const device = await page.context().newCDPSession(page);
  const send = (type, event) => device.send('Input.dispatchKeyEvent', { type, ...event });
  const sent = [];
  let last;
  for (const name of keys) {
    const place = layout[name] ?? (name.length === 1 ? `Key${name.toUpperCase()}` : name);
    const key = capsLock && name.length === 1 ? name.toUpperCase() : name;
    const event = { key, code: place.replace('+', ''), modifiers: place[0] === '+' ? SHIFT : 0 };
    if (last?.code === event.code) sent.push(send('keyUp', last));
    if (event.modifiers) sent.push(send('rawKeyDown', { key: 'Shift', code: 'ShiftLeft' }));
    sent.push(send('keyDown', event));
    if (last && last.code !== event.code) sent.push(send('keyUp', last));
    last = event;
  }
  await Promise.all([...sent, send('keyUp', last)]);
}

for (const [name, layout] of Object.entries(LAYOUTS)) {
  for (const capsLock of [false, true]) {
    test(`${name}${capsLock ? ' with Caps Lock' : ''} types what its caps say, however fast`, async ({
      page,
    }) => {
      await openQuickly(page, 'game=wheel&seed=demo&file=KIDS.PUZ');
      await skipThrough(page, 'continue');
      await typeOn(page, layout, capsLock, [...'2qazwmy', 'Enter', ..."o'-2.zz", 'Enter', 'y']);
      await promptOpen(page);
      expect((await view(page)).players.map(({ name }) => name)).toEqual(['QAZWMY', "O'-2.ZZ"]);
      await skipThrough(page, 'solve');
      await typeOn(page, layout, capsLock, (await lettersToType(page)).toLowerCase());
      await reaches(page, { message: expect.stringContaining('RIGHT!') });
    });
  }
}

test('Enter, held or pressed once too often, calls no letter and presses no second button', async ({
  page,
}) => {
  await openQuickly(page, 'game=wheel&seed=demo&file=KIDS.PUZ');
  await skipThrough(page, ...TO_FIRST_TURN);
  await page.locator('[data-control=spin]').press('Enter');
  await page.locator('[data-control="letter:T"]:enabled').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('[data-control="letter:T"]').focus();
  await page.keyboard.down('Enter');
  await expect(page.locator('[data-control=spin]')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect((await actions(page)).slice(-3)).toEqual(['yes', 'spin', 'letter:T']);
});

test('an accented letter types its plain one, and a Cyrillic one works its key’s shortcut', async ({
  page,
}) => {
  await openQuickly(page, 'game=wheel&seed=demo&file=KIDS.PUZ');
  await skipThrough(page, 'continue', 'players-2');
  const layout = { ñ: 'Semicolon', ß: 'Minus', ł: 'KeyL', н: 'KeyY' };
  await typeOn(page, layout, false, [...'Iñaki', 'Enter', ...'łaß', 'Enter', 'н']);
  await reaches(page, { players: [{ name: 'INAKI' }, { name: 'LASS' }] });
});
