/** My lists, and the four ways to begin a game of Wheel. */
import { box, chooseFile, dialog, field, myLists, press, saved, start } from './lists.ts';
import { actions, clickOnScreen, downloadFrom, expect, fromMenu } from './page.ts';
import { open, recording, skipThrough, test, untilStored, view } from './page.ts';
import { keys, reaches } from './st.ts';

const WORDS = `because friend people school thought through enough believe island answer
  different beautiful February library necessary separate tomorrow Wednesday rhythm weird`.split(
  /\s+/,
);

const shown = async (page) => (await view(page)).board.join(' ').replace(/ +/g, ' ').trim();

test('twenty pasted words are spun for in five clicks, unseen, and make a short link', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await myLists(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), WORDS.join('\n'));
  await page.getByLabel('Hide the answers').click();
  await page.keyboard.press('ControlOrMeta+v');
  await expect(box(page)).toHaveCSS('-webkit-text-security', 'disc');
  await expect(page.locator('.boards canvas')).toHaveCount(20);
  expect(await dialog(page).innerHTML()).not.toMatch(/because|rhythm/i);
  await press(page, 'Play');
  await start(page);
  await page.locator('[data-control=spin]').click();
  expect([await actions(page), await shown(page)]).toEqual([
    ['spin'],
    expect.stringMatching(/^_+$/),
  ]);

  await page.reload();
  await fromMenu(page, 'My lists');
  await expect(page.getByLabel('Hide the answers')).toBeChecked();
  await press(page, 'Share:');
  const link = await page.getByLabel('Link to the list').inputValue();
  expect(link.length).toBeLessThan(600);
  expect(link).toMatch(/#l=[A-Za-z\d]+$/);
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
});

test(
  'a Spanish list is imported, edited, shared, played and solved',
  { tag: '@main' },
  async ({ page, browser }) => {
    await myLists(page);
    const csv =
      'Palabra;Categoría;Pista\r\n¡Feliz año!;Fiestas;¿Qué se dice?\r\nCigüeña;Aves;Anida';
    await chooseFile(page, 'Español 3.csv', Buffer.from(csv, 'latin1'));
    await press(page, /windows-1252/);
    await expect(page.locator('.boards li').first()).toHaveText(
      '¡FELIZ AÑO! FIESTAS ¿Qué se dice?',
    );
    await press(page, 'Save', 'Edit:', 'Remove puzzle 2');
    await field(page, 'Puzzle 1').fill('¡Feliz año, José!');
    await press(page, 'Done', 'More:');
    const file = await downloadFrom(page, dialog(page).getByRole('button', { name: 'CSV' }));
    expect(file.name).toBe('Español-3.csv');
    expect(file.bytes.toString()).toContain('¡FELIZ AÑO, JOSÉ!');
    await press(page, 'Share:');

    const pupil = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await pupil.goto(await page.getByLabel('Link to the list').inputValue());
    await expect(pupil.getByRole('alert')).toContainText('Español 3 is in your lists');
    expect(await pupil.content()).not.toContain('FELIZ');
    await press(pupil, 'Play it');
    await start(pupil);
    await reaches(pupil, { category: 'FIESTAS', clue: '¿Qué se dice?' });
    await keys(pupil, '1', ...'feliz ano jose', 'Enter');
    expect(await shown(pupil)).toBe('¡FELIZ AÑO, JOSÉ!');
  },
);

test('nothing typed is lost to Escape, a reload, or going straight to Play', async ({ page }) => {
  await myLists(page);
  await field(page, 'Title').fill('Birds');
  await box(page).fill('heron\nwren');
  await page.keyboard.press('Escape');
  await untilStored(page);
  await myLists(page);
  await expect(field(page, 'Title')).toHaveValue('Birds');
  await box(page).press('ControlOrMeta+End');
  await page.keyboard.type('\nowl');
  await press(page, 'Play');
  await start(page);

  await fromMenu(page, 'My lists');
  await press(page, 'Edit:');
  await field(page, 'Puzzle 4').fill('сова');
  await field(page, 'Clue 3').fill('It hoots');
  await page.keyboard.press('Escape');
  await untilStored(page);
  await myLists(page);
  await press(page, 'Edit:');
  await expect(field(page, 'Puzzle 4')).toHaveValue('сова');
  await expect(field(page, 'Clue 3')).toHaveValue('It hoots');
  await expect(dialog(page)).toContainText('3 puzzles, and 1 left out');
});

test('the editor takes pasted rows and Enter, and puts back each row that was removed', async ({
  page,
}) => {
  await saved(page, 'dog');
  await press(page, 'Edit:');
  await field(page, 'Puzzle 2').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Word\tClue\r\none\r\ntwo\tA pair\r\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await expect(field(page, 'Clue 3')).toHaveValue('A pair');
  await field(page, 'Puzzle 3').press('Enter');
  await page.keyboard.type('four\nfive');
  await expect(dialog(page)).toContainText('5 puzzles');
  for (const number of [5, 4, 3, 2]) await press(page, `Remove puzzle ${number}`);
  await expect(dialog(page)).toContainText('1 puzzle');
  for (const number of [2, 3, 4, 5]) {
    await dialog(page).getByText(`Puzzle ${number} is removed.`).waitFor();
    await press(page, 'Undo');
  }
  await expect(field(page, 'Puzzle 2')).toHaveValue('ONE');
  await expect(field(page, 'Puzzle 5')).toHaveValue('five');
});

test('two lists with one title are told apart', async ({ page }) => {
  await myLists(page);
  for (const text of ['wren', 'heron\nowl']) {
    await field(page, 'Title').fill('Birds');
    await box(page).fill(text);
    await press(page, 'Save', 'New list');
  }
  await press(page, 'My lists');
  await expect(page.locator('.library p')).toHaveText(['Birds1 puzzle', 'Birds (2)2 puzzles']);
});

test('an edit reaches the next game, even one begun on the ST', async ({ page }) => {
  await saved(page, 'ox');
  await press(page, 'Play:');
  await page.getByRole('radio', { name: 'With a class' }).check();
  await start(page);
  await skipThrough(page, 'reveal');
  await fromMenu(page, 'My lists');
  await press(page, 'Edit:');
  await field(page, 'Puzzle 1').fill('camel');
  await press(page, 'Close');
  await page.getByRole('alert').waitFor();
  await skipThrough(page, 'continue', 'continue', 'no', 'yes');
  await expect.poll(() => view(page).then(({ board }) => board?.join('').trim())).toBe('_____');
});

test('a list is renamed, printed, copied for the ST, deleted and brought back', async ({
  page,
}) => {
  await saved(page, 'Word,Clue\nant,<q>Small</q>\nbee,Busy\ncat,Purrs\ndog,Barks');
  await press(page, 'More:', 'Rename:');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('Pets\n');
  await page.evaluate(() => (window.print = () => {}));
  await press(page, 'More: Pets', 'Print:');
  await expect(page.locator('.printout')).toContainText('Pets1.ANT<q>Small</q>');
  await page.getByLabel('Hide the answers').check();
  await press(page, 'Print:');
  await expect(page.locator('.printout')).toContainText('Pets1.___<q>Small</q>');
  await press(page, 'Copy for the ST:');
  await expect(page.getByRole('alert')).toContainText('MYLIST1.PUZ');
  await press(page, 'Delete:');
  await expect(page.locator('.library li')).toHaveCount(0);
  await press(page, 'Undo', 'Play: Pets');
  await start(page);
  await reaches(page, { descriptor: 'Pets' });
});

test('the preview tells what was left out, and takes corrections', async ({ page }) => {
  await myLists(page);
  const rows = [
    'Answer;Topic;Author',
    'Café;Drinks;Ann',
    '12345;Numbers;Bo',
    '<q>Tea</q>;Drinks;Cy',
  ];
  await chooseFile(page, '<q>list.csv', rows.join('\r\n'));
  await expect(dialog(page)).toContainText(/1 row to mend, 1 column not used.*line 3: .*no letter/);
  await expect(page.locator('dialog q')).toHaveCount(0);
  await page.getByLabel('<Q>TEA</Q> DRINKS').uncheck();
  await expect(dialog(page).locator('strong')).toHaveText('1 puzzle, and 1 to mend');
  await page.getByText('Set the columns').click();
  await page.getByRole('combobox', { name: 'Column 3' }).selectOption('Puzzle');
  await expect(page.getByLabel('ANN DRINKS')).toBeChecked();
});

test('80,000 rows make forty lists', async ({ page }) => {
  await myLists(page);
  const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const rows = Array.from({ length: 80_000 }, (_, row) => `${word(row ** 3)} ${word(row)},Thing`);
  await chooseFile(page, 'big.csv', ['Puzzle,Category', ...rows].join('\n'));
  await page.getByRole('progressbar').waitFor();
  await expect(dialog(page)).toContainText('80000 puzzles, in 40 lists', { timeout: 60_000 });
  await press(page, 'Save', 'Share: big, part 1');
  await expect(dialog(page)).toContainText('too long for a link');
});

test('a class of five plays twelve words by clicks alone, and is remembered', async ({ page }) => {
  await saved(page, WORDS.slice(0, 12).join('\n'));
  await press(page, 'Play:');
  await page.getByRole('radio', { name: 'With a class' }).check();
  await page.getByRole('radiogroup', { name: 'Teams' }).getByLabel('5').check();
  for (const seat of [1, 2]) await field(page, `Name ${seat}`).fill('Búhos');
  await press(page, 'Start');
  await expect(page.getByRole('alert')).toContainText('Two are called BUHOS');
  await field(page, 'Name 2').fill('');
  await start(page);

  const seen = [];
  for (let round = 0; round < 12; round++) {
    for (const id of [['solve', 'right'], ['solve', 'wrong', 'reveal'], ['reveal']][round % 3]) {
      await clickOnScreen(page, id);
      await skipThrough(page);
    }
    seen.push(await shown(page));
    await clickOnScreen(page, 'continue');
  }
  expect(seen.sort()).toEqual(
    WORDS.slice(0, 12)
      .map((word) => word.toUpperCase())
      .sort(),
  );
  expect((await view(page)).screen).toMatch(/winner|standings/);

  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Play: Wheel' }).click();
  await expect(page).toHaveURL(/players=BUHOS%2CTEAM\+2%2C.*TEAM\+5&rounds=all&host=yes/);
});

test.describe('on a phone with empty storage', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('one tap brings a board to spin for, and the bare address is still the original', async ({
    page,
  }) => {
    await page.goto('');
    await page.getByRole('link', { name: 'Play: Wheel' }).tap();
    await expect(page.locator('[data-control=spin]')).toBeEnabled();
    expect((await recording(page)).options).toMatchObject({ rules: 'friendly', rivals: 'easy' });
    await untilStored(page);
    await open(page, 'game=wheel');
    expect((await recording(page)).options).toMatchObject({ rules: 'original', rivals: 'none' });
  });
});
