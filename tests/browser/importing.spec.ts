/** The importer's questions, its table of columns, and pasting into the editor. */
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { createSession } from '../../dist/index.js';
import { writeList } from '../../src/puzzles/list.ts';
import { workbook } from '../puzzles/import/lists.ts';
import { frozenPath } from '../released/frozen.js';
import { box, chooseFile, dialog, field, myLists, press, saved, start } from './lists.ts';
import { expect, test, watch } from './page.ts';

const PAIRS = 'el gato;cat\nel perro;dog\nla vaca;cow';

const choices = (page) => page.locator('.choices').getByRole('button');
const boards = (page) => page.locator('.boards li');
const column = (page, number) => page.getByRole('combobox', { name: `Column ${number}` });
const words = (count) =>
  Array.from({ length: count }, (_, number) =>
    (number + 26 ** 2).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]),
  );
const paste = (page, name, text) =>
  field(page, name).evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, text);
const rows = (page) =>
  page
    .locator('.puzzle')
    .evaluateAll((all) =>
      all.map((row) => Array.from(row.querySelectorAll('input'), ({ value }) => value).join('|')),
    );

test('a question is answered in one click, and can be answered again', async ({ page }) => {
  await myLists(page);
  await box(page).fill(PAIRS);
  await expect(choices(page).first()).toContainText(/EL GATO\s+cat/);
  await expect(dialog(page).getByRole('button', { name: 'Play', exact: true })).toBeDisabled();
  await choices(page)
    .filter({ hasText: /CAT\s+el gato/ })
    .first()
    .click();
  await expect(boards(page)).toHaveText([/CAT\s+el gato/, /DOG/, /COW/]);
  await press(page, 'Choose again');
  await choices(page).filter({ hasText: 'A puzzle in each cell' }).click();
  await expect(boards(page)).toHaveCount(6);

  await box(page).fill('Word,Clue\noak,Acorns');
  await expect(boards(page)).toHaveText([/OAK\s+Acorns/]);
});

test('the table sets each column, and whether there is a header', async ({ page }) => {
  await myLists(page);
  await box(page).fill('Nom\tLieu\tNote\nchêne\tforêt\tglands\nsaule\trivière\tpleureur');
  await column(page, 3).selectOption('Puzzle');
  await column(page, 1).selectOption('Clue');
  await column(page, 2).selectOption('Category');
  await expect(boards(page)).toHaveText([/GLANDS FORÊT chêne/, /PLEUREUR/]);
  await page.getByLabel('The first row is a header').uncheck();
  await column(page, 1).selectOption('Leave out');
  await expect(boards(page)).toHaveText([/^NOTE LIEU\s*$/, /GLANDS/, /PLEUREUR/]);
});

test('with the answers hidden, choices show clues and skipped rows their reasons', async ({
  page,
}) => {
  await myLists(page);
  await page.getByLabel('Hide the answers').check();
  await box(page).fill(
    'heron\tIt wades in the shallows\notter\tIt swims in the river\nheron\tIt wades in the shallows\nstoat\tIt turns white in winter',
  );
  await expect(choices(page).first()).toContainText('It wades in the shallows');
  expect(await dialog(page).textContent()).not.toMatch(/heron|otter|stoat/i);
  await choices(page).first().click();
  await expect(dialog(page)).toContainText('line 3: It repeats line 1.');
  expect(await dialog(page).textContent()).not.toMatch(/heron|otter|stoat/i);
});

test('a workbook asks which sheet, and keeps rows that need mending', async ({ page }) => {
  await myLists(page);
  const clue = 'long '.repeat(70).trim();
  const header = ['Word', 'Clue'];
  await chooseFile(
    page,
    'two.xlsx',
    workbook({ Trees: [header, ['oak']], Birds: [header, ['wren', clue], ['coot']] }),
  );
  await choices(page).filter({ hasText: 'Birds' }).click();
  await expect(dialog(page)).toContainText('1 puzzle, and 1 to mend');
  await press(page, 'Save', 'Edit:');
  await expect(field(page, 'Clue 1')).toHaveValue(clue);
  await expect(field(page, 'Clue 1')).toHaveAttribute('aria-invalid', 'true');
  await expect(dialog(page)).toContainText('a clue of more than 300 characters');
});

test('a refusal names its cause and the way out, and a saved disk is restored', async ({
  page,
}) => {
  await myLists(page);
  for (const [name, content, says] of [
    ['empty.csv', '', /^empty.csv: .*empty/],
    ['old.xls', Buffer.from('d0cf11e0a1b11ae100000000', 'hex'), /^old.xls: .*\.xlsx/],
    ['long.txt', 'a\n'.repeat(500_001), /500,000 rows/],
    ['list.pdf', '%PDF-1.4\n', /a PDF.*paste/],
    ['list.docx', zipSync({ 'word/document.xml': strToU8('<p/>') }), /a Word document.*paste/],
    ['ru.txt', 'кот\nпёс', /only Latin letters/],
  ]) {
    await chooseFile(page, name, content);
    await expect(page.getByRole('alert')).toHaveText(says);
  }
  await chooseFile(page, 'disk-a.zip', readFileSync(frozenPath('c9a26a0', 'disk-a.zip')));
  await expect(page.getByRole('alert')).toContainText(/BIRDS/i);
});

test('a paste of more than 2,000 puzzles becomes several lists', async ({ page, context }) => {
  await myLists(page);
  await field(page, 'Title').fill('Many');
  await context.grantPermissions(['clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), words(4100).join('\n'));
  await box(page).press('ControlOrMeta+v');
  await expect(dialog(page)).toContainText('4100 puzzles, in 3 lists');
  await press(page, 'Save');
  await expect(page.locator('.library p')).toHaveText([
    'Many, part 12000 puzzles',
    'Many, part 22000 puzzles',
    'Many, part 3100 puzzles',
  ]);
  await press(page, 'Edit: Many, part 3');
  await paste(page, 'Puzzle 1', words(1950).join('\n'));
  await expect(dialog(page)).toContainText('Those past 2,000 are in 1 new list');
  await press(page, 'Undo', 'Done');
  await expect(page.locator('.library li')).toHaveCount(3);
});

test('the editor pastes through the importer', async ({ page }) => {
  await saved(page, 'dog');
  await press(page, 'Edit:');
  await paste(
    page,
    'Puzzle 2',
    'Word\tClue\r\n3. hen\t"It clucks\r\nall day"\r\n4. pig\tIt grunts\r\n',
  );
  await expect
    .poll(() => rows(page))
    .toEqual(['DOG||', 'HEN||It clucks all day', 'PIG||It grunts', '||']);

  await paste(page, 'Clue 1', 'Clue\r\nIt barks\r\n\r\n"It digs,\r\nand grunts"\r\n');
  await expect
    .poll(() => rows(page))
    .toEqual(['DOG||It barks', 'HEN||', 'PIG||It digs, and grunts', '||']);
  await press(page, 'Undo');
  await expect(field(page, 'Clue 2')).toHaveValue('It clucks all day');

  await paste(page, 'Puzzle 4', PAIRS);
  await choices(page).first().click();
  await expect.poll(() => rows(page)).toContain('LA VACA||cow');
});

test('Enter on the last row of a page goes on to the next page', async ({ page }) => {
  await saved(page, words(23).join('\n'));
  await press(page, 'Edit:');
  await field(page, 'Puzzle 24').focus();
  await page.keyboard.type('apple\nbanana\ncherry');
  expect(await rows(page)).toEqual(['banana||', 'cherry||', '||']);
  await expect(dialog(page)).toContainText('26 puzzles');
});

for (const clue of ['So it goes. '.repeat(25).trim(), '木の名前です。'.repeat(42)]) {
  test(`a clue such as ${clue.slice(0, 7)} is read whole in play and in a replay`, async ({
    page,
  }) => {
    await saved(page, `Word\tClue\noak\t${clue}`);
    await press(page, 'Play:');
    await start(page);
    await expect(page.getByRole('note')).toHaveText(clue);
    const placeOf = (selector) => page.locator(selector).boundingBox();
    const { y, height } = await placeOf('.caption');
    expect((await placeOf('#screen')).y).toBeGreaterThanOrEqual(y + height - 1);

    const disk = {
      'A.LST': writeList({ title: 'A', puzzles: [{ text: 'ELM', clue: `${clue}!` }] }),
    };
    const options = { rules: 'friendly', players: 'ANN', file: 'A.LST' };
    const session = createSession({ game: 'wheel', seed: 'a', options, disk });
    session.settle();
    session.press('spin');
    await watch(page, 'game.json', JSON.stringify(session.recording()));
    await expect(page.getByRole('note')).toHaveText(`${clue}!`);
  });
}
