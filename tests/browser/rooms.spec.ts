/** Playing together, with a browser of its own for each phone. */
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import jsQR from 'jsqr';
import config from '../../playwright.config.js';
import { CLI, serve } from '../../scripts/serve.js';
import { replay } from '../../dist/index.js';
import { missingLetters } from '../games/wheel/answers.js';
import { listOf } from '../games/wheel/files.ts';
import { workspace } from '../support/command.ts';
import { linkTo } from '../support/links.ts';
import { figure } from './display-cards.ts';
import {
  actions,
  button,
  downloadFrom,
  expect,
  recording,
  test as base,
  untilShown,
  view,
} from './page.ts';
import {
  codeOn,
  hurry,
  join,
  newPhone,
  PLAIN_HOST,
  plainly,
  roomOf,
  skipUntil,
  start,
  status,
} from './room.ts';
import { untilCached } from './tour.ts';

const { launchOptions } = config.use;

const test = base.extend({
  phone: async ({ browser }, use) => {
    const [phones, complaints] = [[], []];
    await use(async () => phones[phones.push(await newPhone(browser, complaints)) - 1]);
    for (const phone of phones) await phone.context().close();
    expect(complaints).toEqual([]);
  },
  /** Starts servers of the test's own. */
  // eslint-disable-next-line no-empty-pattern
  started: async ({}, use) => {
    const servers = [];
    await use(async (...flags) => servers[servers.push(await serve(CLI, ...flags)) - 1]);
    for (const server of servers) await server.stop();
  },
});

test.use({
  launchOptions: {
    ...launchOptions,
    args: [...(launchOptions.args ?? []), `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  },
});

const shoot = (page, name) => page.screenshot({ path: `test-results/rooms/${name}.png` });
const control = (phone, id) => phone.locator(`[data-control="${id}"]`);

async function sharp(page) {
  await button(page, 'Display').click();
  await page.getByLabel('Sharp', { exact: true }).first().check();
  await page.keyboard.press('Escape');
}

async function expectToVerify(page) {
  const { write, run, remove } = workspace();
  const { bytes } = await downloadFrom(page, 'Save recording');
  expect(run('verify', write('game.json', bytes)).stdout).toContain('verified');
  expect(replay(JSON.parse(bytes)).result()).not.toBeNull();
  remove();
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

const pixelsOf = (canvas) =>
  canvas.evaluate((own) => [...own.getContext('2d').getImageData(0, 0, 320, 200).data]);

/** A spin and a letter that is there, and then the answer, for which there is no control. */
function choiceIn(session) {
  const { board, players, turn } = session.view();
  const offered = session.controls().flatMap(({ id, enabled }) => (enabled ? id : []));
  const letters = board ? [...missingLetters(session)].map((letter) => `letter:${letter}`) : [];
  const wanted = [players[turn].roundScore === 0 && 'spin', 'solve', ...letters];
  return wanted.find((id) => offered.includes(id)) ?? offered[0];
}

test('three phones play a whole game, one of them reloading and one watching from afar @main', async ({
  page,
  phone,
}) => {
  await page.goto('');
  await button(page, 'Play together').click();
  const code = await codeOn(page);
  const scanned = jsQR(
    Uint8ClampedArray.from(await pixelsOf(page.locator('canvas'))),
    320,
    200,
  ).data;
  expect(scanned).toBe(`${page.url()}?room=${code}`);

  const phones = [await phone(), await phone(), await phone()];
  const [ann, bo, far] = phones;
  await ann.goto(plainly(scanned));
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  await shoot(ann, 'join');
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Join').tap();
  await expect(status(ann)).toContainText('You’re in');
  await bo.goto(plainly(`${page.url()}join`));
  await bo.getByLabel('Room code').fill([...code.toLowerCase()].join(' '));
  await bo.getByLabel('Your name').fill('Bo');
  await bo.keyboard.press('Enter');
  await expect(ann.getByRole('listitem')).toHaveText(['Ann', 'Bo']);
  await join(far, page, 'Gran');
  await shoot(page, 'lobby');
  await page.getByRole('radio', { name: 'Original' }).check();
  await start(page);
  await sharp(page);
  await button(far, 'Show the screen').tap();

  for (let turn = 0; (await view(page)).screen !== 'standings'; turn++) {
    const session = replay(await recording(page));
    const { turn: seat, round } = session.view();
    const mover = phones[seat];
    const before = (await actions(page)).length;
    if (turn === 3) await mover.reload();
    await expect(status(mover)).toContainText('Your turn');
    if (turn === 3 && mover === far) await button(far, 'Show the screen').tap();
    const id = choiceIn(session);
    if (turn === 0) {
      await expect(phones[(seat + 1) % 3].locator('[data-control]:enabled')).toHaveCount(0);
      await control(mover, 'touch').click({ delay: 300 });
    } else if (id) await control(mover, id).tap();
    else {
      await expect(mover.locator('[data-key="A"]')).toBeEnabled();
      if (round === 1) await shoot(mover, 'solving');
      await mover.keyboard.type(missingLetters(session));
    }
    const made = turn === 0 ? 2 : id ? 1 : missingLetters(session).length;
    await expect.poll(async () => (await actions(page)).length).toBe(before + made);
    await hurry(page);
    if (turn === 1)
      await Promise.all([page, ...phones].map((each, index) => shoot(each, `turns-${index}`)));
  }
  const { moves } = await recording(page);
  expect(moves[1][1]).toBe('release');
  expect(moves[1][0]).toBeGreaterThanOrEqual(14);
  const colours = await page.evaluate(() => {
    const { pixels, palette } = window.reelsAndWheels.session.frame();
    return [...pixels]
      .flatMap((index) => [...palette.subarray(index * 3, index * 3 + 3), 255])
      .join();
  });
  await expect
    .poll(async () => (await pixelsOf(far.locator('canvas'))).join() === colours)
    .toBe(true);
  expect(await far.evaluate(() => window.Howler._howls.length)).toBeGreaterThan(3);
  await expectToVerify(page);
});

test('a class plays a list, with a latecomer, and it ends in the table of pupils by words', async ({
  page,
  phone,
  baseURL,
}) => {
  const words = { dog: 'el perro', cat: 'el gato', morning: 'la mañana' };
  const list = listOf(
    Object.entries(words).map(([clue, text]) => ({ text, clue })),
    'Spanish',
  );
  await page.goto(linkTo(list, `${baseURL}?game=toss-up&room=new`, '#l='));
  await codeOn(page);
  const pupils = [];
  for (const name of ['Ana', '<b>Ben</b>', 'Cy'])
    pupils.push(await join(await phone(), page, name));
  await start(page);
  await sharp(page);
  const answer = async (pupil, text, says) => {
    await expect(control(pupil, 'answer')).toBeEnabled();
    await pupil.getByLabel('Your answer').fill(text);
    await pupil.keyboard.press('Enter');
    await expect(status(pupil)).toContainText(says);
  };
  for (const round of [1, 2, 3]) {
    await skipUntil(page, 'play');
    const [ana, ben] = pupils;
    const right = words[(await view(page)).clue];
    await answer(ana, right.replace('ñ', 'n'), 'Right!');
    await answer(ben, '=1+1', 'Wrong');
    if (round === 1) {
      await Promise.all([page, ...pupils].map((each, index) => shoot(each, `toss-up-${index}`)));
      await expectAccessible(ben);
      await answer(ben, right, 'Right!');
    } else await answer((pupils[3] ??= await join(await phone(), page, 'Di')), right, 'Right!');
    await control(page, 'continue').click();
  }
  await skipUntil(page, 'over');
  await expect(pupils[0].getByRole('rowheader').first()).toHaveText('Ana');
  const table = page.getByRole('region', { name: /Pupils by words/ });
  await expect(table.getByRole('rowheader')).toHaveText(['Ana', 'Di', '<b>Ben</b>', 'Cy']);
  await expect(table.getByLabel('missed: =1+1')).toHaveCount(2);
  await expect(table.getByLabel('right in the end: =1+1')).toHaveCount(1);
  await expect(table.getByLabel('not reached')).toHaveCount(1);
  await shoot(page, 'table');
  const { name, bytes } = await downloadFrom(page, button(page, 'Download as CSV'));
  expect([name, String(bytes).trim().split('\n').length]).toEqual(['Spanish.csv', 5]);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Result')).toBeVisible();
  await expectToVerify(page);
});

test('the host reloads, the server restarts, a phone goes away, and the game goes on', async ({
  context,
  phone,
  started,
}) => {
  const server = await started();
  // Not the usual page, which would fail the test for the connections that are refused.
  const page = await context.newPage();
  const query = 'game=wheel&room=new&rules=friendly&file=KIDS.PUZ&seed=demo&display=sharp';
  await page.goto(`${server.url}?${query}`);
  const code = await codeOn(page);
  const phones = [await join(await phone(), page, 'Ann'), await join(await phone(), page, 'Bo')];
  await start(page);
  await expect(page).toHaveURL(/display=sharp/);
  const { turn, players } = await view(page);
  const [mover, other] = [phones[turn], phones[1 - turn]];
  await control(mover, 'solve').tap();
  await mover.locator('[data-key="A"]').tap();
  await expect(other.locator('.typed')).toHaveText('A');

  await page.reload();
  await untilShown(page);
  await expect.poll(() => roomOf(page)).toEqual({ code, guests: ['Ann', 'Bo'] });
  await mover.locator('[data-key="B"]').tap();
  await expect(other.locator('.typed')).toHaveText('AB');

  await server.stop('SIGKILL');
  await expect(status(mover)).toContainText('Reconnecting');
  await started('--port', new URL(server.url).port);
  await mover.locator('[data-key="C"]').tap();
  await expect(other.locator('.typed')).toHaveText('ABC');

  const address = plainly(`${server.url}?room=${code}`);
  const back = await mover.context().newPage();
  await mover.close();
  const waiting = new RegExp(`Waiting for ${players[turn].name} to come back`, 'i');
  for (const each of [page, other]) await expect(each.getByText(waiting)).toBeVisible();
  await page.keyboard.type('d');
  await back.goto(address);
  await back.locator('[data-key="E"]').tap();
  await expect(other.locator('.typed')).toHaveText('ABCDE');
  await button(page, 'Undo').click();
  await expect(back.locator('.typed')).toHaveText('ABCD');
  expect(await actions(page)).toEqual(['solve', 'key:A', 'key:B', 'key:C', 'key:D']);
});

test('the host judges from a phone, locks the room, removes a guest and closes it', async ({
  page,
  phone,
}) => {
  await page.goto('?game=wheel&room=new&rules=friendly&host=yes');
  const code = await codeOn(page);
  const [ann, miss, rude] = [await phone(), await phone(), await phone()];
  for (const [each, name] of [
    [ann, 'Ann'],
    [miss, 'Miss'],
    [rude, 'Rude'],
  ])
    await join(each, page, name);
  await page.getByLabel('Place of Miss').selectOption('judge');
  await button(page, 'Remove Rude').click();
  await expect(rude.getByRole('alert')).toContainText('removed you');
  await page.getByLabel('Lock the room').check();
  await rude.getByLabel('Your name').fill('Polite');
  await button(rude, 'Join').tap();
  await expect(rude.getByRole('alert')).toContainText('locked');
  await expectAccessible(page);
  await expectAccessible(rude);

  await start(page);
  await control(ann, 'solve').tap();
  const answer = await miss.locator('.secret strong').innerText();
  await expect(control(miss, 'right')).toBeEnabled();
  await shoot(miss, 'judge');
  await expectAccessible(ann);
  expect(await ann.content()).not.toContain(answer);
  await expect(control(ann, 'right')).toHaveCount(0);
  await control(miss, 'right').tap();
  await expect
    .poll(async () => (await view(page)).board.join('').replaceAll(' ', ''))
    .toBe(answer.replaceAll(' ', ''));

  await button(page, `Room ${code}`).click();
  await shoot(page, 'dialog');
  await button(page, 'Choose another game').click();
  await expect(status(ann)).toContainText('The host will start');
  await button(page, 'Close the room').click();
  await expect(ann.getByRole('alert')).toContainText('closed the room');
  await button(ann, 'Join').tap();
  await expect(ann.getByRole('alert')).toContainText('No room has that code');
  await expect(button(page, 'Play together')).toBeVisible();
});

test('a guest can answer after 70 kB, even where WebSockets are blocked', async ({
  page,
  phone,
}) => {
  await page.goto('?game=toss-up&room=new');
  await codeOn(page);
  const [ann, responses] = [await phone(), []];
  await ann.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url.replace('socket.io', 'blocked'));
      }
    };
  });
  ann.on('response', (response) => responses.push(response));
  await join(ann, page, 'Ann');
  await start(page);
  await skipUntil(page, 'play');
  await ann.getByLabel('Your answer').fill('no');
  await control(ann, 'answer').tap();
  await expect(status(ann)).toContainText('Wrong');
  const files = responses.filter((response) => !response.url().includes('socket.io'));
  expect(files.length).toBeLessThan(responses.length);
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await file.body()).length));
  expect(figure('guest, kB', sizes.reduce((sum, size) => sum + size) / 1000)).toBeLessThanOrEqual(
    70,
  );
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a page that opens no room fetches none of it, and can still be a guest', async ({
    page,
    context,
  }) => {
    const requested = [];
    context.on('request', (request) => requested.push(request.url()));
    await page.goto('');
    await untilCached(page);
    expect(requested.filter((url) => /room|guest|join|socket/.test(url))).toEqual([]);
    await page.goto('?room=BBBBBB');
    await expect(page.getByLabel('Your name')).toBeVisible();
  });
});
