/** Play with nothing but roles, names and the live region. No test here looks at the session. */
import { linkTo } from '../support/links.ts';
import { fileOf, listOf, STRAW } from '../games/wheel/files.ts';
import { button, expect, listen, open, openQuickly, test, untilShown } from './page.ts';
import { addToDisk } from './st.ts';

async function reader(page) {
  const heard = await listen(page);
  const controls = page.getByRole('region', { name: 'Controls' });
  const control = (name) => controls.getByRole('button', { name, exact: true, disabled: false });
  const ready = () => controls.getByRole('button', { disabled: false }).first().waitFor();
  return {
    control,
    /** As Chromium does it for a screen reader: a mouse's events, with no pointer there. */
    async press(name) {
      await control(name).evaluate((element) => {
        element.focus();
        for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
          const detail = Number(type === 'click');
          element.dispatchEvent(
            new PointerEvent(type, { bubbles: true, pointerType: 'mouse', detail }),
          );
        }
      });
      await ready();
      await expect(controls.and(page.locator(':focus-within'))).toHaveCount(1);
    },
    offers: async (name) => (await control(name).count()) > 0,
    last: async () => (await heard()).at(-1),
    all: async () => (await heard()).join(' '),
    read: (name) => page.getByRole('list', { name }).getByRole('listitem').allTextContents(),
  };
}

test('the fruit machine', async ({ page }) => {
  await openQuickly(page, 'game=fruit&seed=demo');
  const { press, last, read, offers } = await reader(page);
  expect(await last()).toBe('£5 in the purse. Insert a coin, then press Start.');
  await press('Insert £1');
  expect(await last()).toBe('10 credits. £4 in the purse.');
  let won = 0;
  for (let game = 0; game < 10; game++) {
    await press('Start');
    const [line, result] = (await last()).split('. ');
    expect((await read('Reels')).slice(0, 3)).toEqual(
      line.split(', ').map((fruit, reel) => `Reel ${reel + 1}: ${fruit}`),
    );
    won += Number(result.match(/You win (\d+)p/)?.[1] ?? 0);
    expect(await offers('Hold 1')).toBe((await last()).endsWith('You may hold.'));
  }
  expect(await last()).toContain('No credit: Start plays from the bank.');
  await press('Collect');
  expect(await last()).toContain(`£${(4 + won / 100).toFixed(2)} in the purse`);
  expect(await read('Money')).toContain('0 credits');
  await page.reload();
  await expect(page.getByRole('status')).toHaveText(/^Reels\. Reel 1: .* 0 credits\./);
});

test('the slot machine', async ({ page }) => {
  await openQuickly(page, 'game=slot&seed=demo');
  const { press, last, read, all } = await reader(page);
  expect(await last()).toBe('Your bet, from 1 to 5 dollars?');
  await press('3');
  expect(await read('Typed')).toEqual(['3']);
  await press('Enter');
  let money = -3;
  for (; !(await all()).includes('You win'); money -= 5) await press('Bet $5');
  const [, first, balance] = (await all()).match(
    /(\w+), [\w ]+, [\w ]+\. You win \$10\. You have (\S+)\./,
  );
  expect(first).toBe('seven');
  expect(Number(balance.replace('$', ''))).toBe(money + 10);
  expect(await read('Money')).toEqual([`You have ${balance}`]);
});

test('Wheel, with the bonus countdown held', async ({ page }) => {
  await open(page, 'game=wheel');
  await button(page, 'Menu').click();
  await page.getByRole('checkbox', { name: 'Hold the bonus countdown' }).check();
  await button(page, 'Disk A:').click();
  await addToDisk(page, 'mine.puz', fileOf([STRAW]));
  await page.getByRole('rowheader', { name: 'MINE.PUZ' }).waitFor();
  await page.mouse.move(0, 0);
  await openQuickly(page, 'game=wheel&seed=demo');
  const { press, control, last, all, read, offers } = await reader(page);
  const pressAll = async (...names) => {
    for (const name of names) await press(name);
  };
  /** It knows the phrase, but learns which letter is wanted only from what is said. */
  const typeAnswer = async () => {
    for (let asked; (asked = (await last()).match(/Word (\d), letter (\d)/));)
      await press(['ITS', 'THAT', 'STRAW'][asked[1] - 1][asked[2] - 1]);
  };

  if (await offers('Continue')) await page.keyboard.press('Enter');
  await pressAll('2 players', 'A', 'L', 'Enter', 'Enter');
  expect(await last()).toBe('AL, PLAYER 2. IS THIS CORRECT?');
  await pressAll('Yes', 'Open MINE.PUZ');
  expect(await last()).toContain(
    'ROUND 1: KIND 0. Row 1: 3 letters, 2 blanks, apostrophe, blank; 4 letters, all blank. Row 2: 5',
  );
  expect(await read('Wheel')).toEqual([
    '$250',
    '$400',
    'lose a turn, at the flipper',
    '$450',
    '$150',
  ]);
  await pressAll('Spin', 'T');
  expect(await all()).toContain("FOR $900 A LETTER, PICK A CONSONANT. 4 T'S FOR $3,600.");
  expect(await read('Board')).toEqual([
    'Round: 1',
    'Category: KIND 0',
    'Row 1: 3 letters, blank, T, apostrophe, blank; 4 letters, T, 2 blanks, T.',
    'Row 2: 5 letters, blank, T, 3 blanks.',
  ]);
  expect(await read('Scores')).toContain('AL, to play: $3,600 this round, $0 in all, 0 free spins');
  await page.keyboard.press('F4');
  expect(await last()).toMatch(
    /SPIN OR SOLVE! Board\. .*Letters called\. T\. Scores.*\$900, at the/,
  );

  await press('Buy vowel');
  await expect(page.getByRole('button', { name: 'T, called' })).toBeVisible();
  await pressAll('A', 'Solve');
  await expect(page.getByRole('application', { name: 'Type here' })).toBeFocused();
  await typeAnswer();
  expect(await all()).toContain('Word 3, letter 3, after S T. Word 3, letter 5, after S T R A.');
  await pressAll('Continue', 'Hold to spin by touch');
  await expect(control('Let go')).toBeFocused();
  await press('Let go');
  while (!(await last()).includes('THE BONUS ROUND')) {
    for (const name of ['S', 'No', 'Continue', 'Solve']) {
      if (!(await offers(name))) continue;
      await press(name);
      break;
    }
    await typeAnswer();
  }

  await pressAll('Continue', ...'RSTLNE');
  expect(await last()).toContain('Word 1, letter 1. The clock is held.');
  await typeAnswer();
  expect(await all()).toContain("YOU WIN $25,000! IT'S THAT STRAW.");
  await pressAll('Continue', 'Continue', 'No');
  expect((await read('Top ten'))[0]).toMatch(/^AL: \$2\d,\d{3}$/);
});

test('a friendly game of Wheel, from a list with a clue', async ({ page }) => {
  const list = listOf([{ text: 'El niño', clue: 'Tiene pocos años' }]);
  await page.goto(
    linkTo(
      list,
      `${process.env.SITE_URL}?game=wheel&rules=friendly&players=JO&lives=2&rounds=1&display=sharp`,
      '#l=',
    ),
  );
  await untilShown(page);
  const { press, all, last, read } = await reader(page);
  expect(await last()).toMatch(/Clue: Tiene pocos años\. Row 2: 2 letters, all blank; 4 letters/);
  for (const name of ['Solve', 'X', 'Enter']) await press(name);
  expect(await all()).toMatch(/ X\. .*WRONG\. Lives left: 1\./);
  for (const name of ['Solve', ...'EL', 'Space', ...'NIM', 'Backspace', 'N']) await press(name);
  expect([await last(), await read('Entry')]).toEqual(['EL NIN.', ['EL NIN']]);
  for (const name of ['O', 'Enter']) await press(name);
  expect(await all()).toContain('RIGHT! YOU BANK $600. EL NIÑO.');
});
