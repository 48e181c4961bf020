/** The page and the library in Firefox and WebKit: `npm run test:other-browsers`. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decode } from 'fast-png';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../../scripts/serve.js';
import { serveSidePage } from '../../scripts/side-page.js';
import { daily, replay } from '../../src/index.ts';
import { workbook } from '../puzzles/import/lists.ts';
import { frozenGames, frozenJson, RELEASES } from '../released/frozen.js';
import { workspace } from '../support/command.ts';
import { launchFirefox } from './puppeteer.js';
import { visitor } from './visitor.js';
import { launchWebKit } from './webkit.js';

const LAUNCHERS = { Firefox: launchFirefox, WebKit: launchWebKit };
const PICTURES = 'test-results/other-browsers';
/** As WebDriver names the key. */
const ESCAPE = '\uE00C';

const { write, path, remove } = workspace();
const browsers = {};
let server, libraryPage;

beforeAll(async () => {
  mkdirSync(PICTURES, { recursive: true });
  server = await serve();
  libraryPage = await serveSidePage('tests/other-browsers/library-page');
  for (const [name, launch] of Object.entries(LAUNCHERS))
    browsers[name] = visitor(await launch(), server.url);
}, 120_000);

afterAll(async () => {
  for (const browser of Object.values(browsers)) await browser.close();
  await server.stop();
  libraryPage.stop();
  remove();
}, 60_000);

const PLAYS = {
  async fruit(browser) {
    await browser.press('coin-pound');
    await browser.type(' ');
    await browser.reaches({ games: 1, credits: 9 });
    await browser.press('coin-10p');
  },
  async slot(browser) {
    await browser.type('2.5\n');
    await browser.reaches({ spins: 1, bet: 2.5, waiting: 'input' });
    await browser.press('bet-4');
    await browser.reaches({ spins: 2, bet: 4, waiting: 'input' });
  },
  async wheel(browser) {
    await browser.press('players-2');
    await browser.type('ann\nbob\ny');
    for (const id of ['open:KIDS.PUZ', 'spin', 'letter:T']) await browser.press(id);
    await browser.reaches({ called: 'T', message: expect.stringContaining('SPIN OR SOLVE') });
  },
};

const TYPE_INS = {
  async bulls(browser) {
    for (const answer of ['Ada', '123']) {
      await browser.reaches({ waiting: 'input' });
      await browser.type(`${answer}\n`);
    }
    await browser.reaches({ screen: expect.arrayContaining([expect.stringMatching(/^Guess 2/)]) });
  },
  async catcher(browser) {
    await browser.type('opo');
    await browser.evaluate(() => window.reelsAndWheels.session.step(20_000));
    await browser.reaches({ report: '0 OK, 200:1' });
  },
  async rosette(browser) {
    await browser.evaluate(() => window.reelsAndWheels.session.step(1000));
    await browser.type('g');
    await browser.reaches({ report: '0 OK, 130:1' });
  },
};

/** A blank or broken tube has few colours, and a working one hundreds. */
function coloursInMiddle(png) {
  const { width, height, data, channels } = decode(png);
  const colours = new Set();
  for (let y = height >> 2; y < height / 2; y++) {
    for (let x = width >> 2; x < width / 2; x++) {
      const at = (y * width + x) * channels;
      colours.add(data.subarray(at, at + 3).join());
    }
  }
  return colours.size;
}

describe.each(Object.keys(LAUNCHERS))('%s', (name) => {
  let browser;
  beforeAll(() => void (browser = browsers[name]));

  test.each(Object.keys(PLAYS))('plays %s as Node does, and resumes it', async (game) => {
    const address = `?game=${game}&seed=demo&display=sharp`;
    await browser.open(address);
    await PLAYS[game](browser);
    const view = await browser.view();
    const recording = JSON.parse(await browser.download('Menu', 'Save recording'));
    expect(replay(recording).view()).toEqual(view);
    await browser.open(address);
    expect(await browser.view()).toEqual(view);
  });

  test.each(Object.keys(TYPE_INS))('plays the type-in %s as Node does', async (program) => {
    await browser.open(`?game=basic&seed=${program}&display=sharp`);
    await browser.use('Menu', 'Another BASIC program');
    await browser.pick('Open a tape', resolve(`tests/type-ins/${program}.bas`));
    await browser.until(() => !!window.reelsAndWheels.session.recording().options.file).toBe(true);
    await TYPE_INS[program](browser);
    const recording = JSON.parse(await browser.download('Menu', 'Save recording'));
    expect(replay(recording).view()).toEqual(await browser.view());
  });

  test.each(['crt', 'st-colour', 'st-mono'])('draws %s', async (mode) => {
    await browser.open(`?game=wheel&seed=${mode}&start=shell&display=${mode}`);
    const colours = async () => {
      const png = await browser.screenshot();
      writeFileSync(`${PICTURES}/${name}-${mode}.png`, png);
      return coloursInMiddle(png);
    };
    await expect.poll(colours, { timeout: 30_000 }).toBeGreaterThan(100);
  });

  test('gives the picture back as soon as a menu or a dialog is put away', async () => {
    await browser.open('?game=fruit&seed=away&display=sharp');
    // Measured and clicked in one step, since the window may still be changing size.
    const clickCoin = () => {
      const { session } = window.reelsAndWheels;
      const { area } = session.controls().find(({ id }) => id === 'coin-10p');
      const canvas = document.querySelector('#screen canvas');
      const box = canvas.getBoundingClientRect();
      const scale = box.width / session.frame().width;
      const clientX = box.x + (area.x + area.width / 2) * scale;
      const clientY = box.y + (area.y + area.height / 2) * scale;
      for (const type of ['pointerdown', 'click'])
        canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
    };
    const ways = [
      () => browser.clickAt(20, 200),
      () => browser.use('Help', 'Close'),
      async () => {
        await browser.use('Help');
        await browser.until(() => !!document.querySelector('dialog[open]')).toBe(true);
        await browser.type(ESCAPE);
      },
      async () => {
        await browser.evaluate(() =>
          [...document.querySelectorAll('button')]
            .find(({ textContent }) => textContent === 'Full screen')
            .focus(),
        );
        await browser.type('\n');
        await browser.until(() => !!document.fullscreenElement).toBe(true);
        await browser.evaluate(() => document.exitFullscreen());
        await browser.until(() => !!document.querySelector('.full-screen')).toBe(false);
      },
    ];
    for (const [before, putAway] of ways.entries()) {
      await browser.use('Menu');
      await putAway();
      await browser.evaluate(clickCoin);
      await browser.reaches({ credits: before + 1 });
    }
  });

  test('opens a link, and takes over at its end', async () => {
    const { link, moves, view } = frozenJson(RELEASES[0], 'links.json').find(
      ({ game }) => game === 'wheel',
    );
    await browser.open(`?display=sharp${new URL(link).hash}`);
    await browser.reads(`Verified ${moves} moves`);
    await browser.evaluate(() => {
      const timeline = document.querySelector('[aria-label=Timeline]');
      timeline.value = timeline.max;
      timeline.dispatchEvent(new Event('input', { bubbles: true }));
    });
    await browser.use('Take over');
    await browser.reaches(view);
  });

  test.each([
    [
      'puddings.csv',
      Buffer.from(
        'Puzzle;Category\r\nCrème brûlée;Food\r\nCafé au lait;Food\r\nPâté;Food\r\nPurée;Food\r\n',
        'latin1',
      ),
      [],
    ],
    [
      'snacks.xlsx',
      workbook({
        Food: [
          ['Puzzle', 'Category'],
          ...['Tea', 'Jam', 'Bun', 'Pie'].map((food) => [food, 'Food']),
        ],
      }),
      ['New list'],
    ],
  ])('imports %s and plays it', async (file, bytes, pastTheShelf) => {
    await browser.open('?game=wheel&seed=lists&start=shell&display=sharp');
    await browser.use('Menu', 'My lists', ...pastTheShelf);
    await browser.pick('Choose a file', path(write(file, bytes)));
    if (file.endsWith('.csv')) await browser.use('è û é â (windows-1252)');
    await browser.reads('4 puzzles');
    await browser.use('Play', 'Start');
    await browser.reaches({ category: 'FOOD', descriptor: file.split('.')[0] });
  });

  test('keeps the moves of a tab whose game has been taken by another', async () => {
    await browser.open('?game=fruit&seed=shared&display=sharp');
    await browser.press('coin-10p');
    // A frame is as good as a tab, and this one tells nobody what it takes.
    await browser.evaluate(() => {
      const frame = Object.assign(document.createElement('iframe'), { src: '?game=slot' });
      document.body.append((window.other = frame));
    });
    await browser.until(() => !!window.other.contentWindow.reelsAndWheels).toBe(true);
    await browser.evaluate(() => {
      const inner = window.other.contentWindow;
      inner.BroadcastChannel.prototype.postMessage = () => {};
      inner.history.replaceState(null, '', '?game=fruit&seed=shared');
      inner.dispatchEvent(new Event('popstate'));
    });
    await browser
      .until(() => window.other.contentWindow.reelsAndWheels.session.view().credits)
      .toBe(1);
    await browser.evaluate(() => window.reelsAndWheels.session.press('coin-pound'));
    await browser.reads('Both are kept');
  });

  test('opens after a page was left in the middle of a read', async () => {
    const address = '?game=fruit&seed=left&display=sharp';
    await browser.open(address);
    await browser.press('coin-10p');
    await browser.evaluate(() => {
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        const keepReading = () => {
          window.reads = (window.reads ?? 0) + 1;
          this.count().onsuccess = keepReading;
        };
        keepReading();
        return get.call(this, key);
      };
      new BroadcastChannel('reels-and-wheels').postMessage({
        kind: 'changed',
        store: 'settings',
        keys: ['page'],
      });
    });
    await browser.until(() => window.reads ?? 0).toBeGreaterThan(20);
    await browser.open(address);
    await browser.reaches({ credits: 1 });
  });

  test.each(RELEASES)('replays every game frozen by %s', async (release) => {
    const { promised, disks, games } = frozenGames(release);
    await browser.goto(libraryPage.url);
    for (let first = 0; first < games.length; first += 50) {
      const batch = games.slice(first, first + 50);
      // As text, which the drivers carry far faster than they do objects.
      const outcomes = await browser.evaluate(async (json) => {
        const { replay, filesFrom, outcomeOf } = window.library;
        const { promised, disks, batch } = JSON.parse(json);
        const outcomes = batch.map(({ recording, setup }) =>
          outcomeOf(
            replay(recording, { disk: filesFrom(disks[setup.disk]) }),
            promised[setup.game],
          ),
        );
        return JSON.stringify(await Promise.all(outcomes));
      }, JSON.stringify({ promised, disks, batch }));
      expect(JSON.parse(outcomes)).toEqual(batch.map(({ outcome }) => outcome));
    }
  });

  test('deals the daily games that Node does', async () => {
    const dates = ['2026-12-01', '2027-03-28', '2028-02-29', '2028-11-29'];
    const days = dates.flatMap((date) => ['wheel', 'fruit'].map((game) => ({ game, date })));
    await browser.goto(libraryPage.url);
    const dealt = await browser.evaluate(
      (json) => JSON.stringify(JSON.parse(json).map((day) => window.library.daily(day))),
      JSON.stringify(days),
    );
    expect(dealt).toBe(JSON.stringify(days.map((day) => daily(day))));
  });

  test('draws every screen to the pixel', async () => {
    await browser.goto(libraryPage.url);
    expect(await browser.evaluate(() => window.library.hashesOfScreens())).toBe(
      readFileSync('tests/screens/hashes.txt', 'utf8'),
    );
  });
});

test.each([
  ['Firefox', 'WebKit'],
  ['WebKit', 'Firefox'],
])('a disk saved in %s is restored in %s', async (from, to) => {
  const [giver, taker] = [browsers[from], browsers[to]];
  await giver.open(`?game=wheel&seed=giving&start=shell&display=sharp`);
  await giver.press('file-edit');
  await giver.press('file:KIDS.PZ');
  await giver.type(`${from}\n${from}`);
  await giver.press('f10');
  await giver.type('\n');
  await giver.reaches({ number: 2 });
  const files = await giver.disk();
  const zip = write(`${from}.zip`, await giver.download('Menu', 'Disk A:', 'Save the disk'));

  await taker.open(`?game=wheel&seed=taking&start=shell&display=sharp`);
  expect(await taker.disk()).not.toHaveProperty([`${from.toUpperCase()}.PZ`]);
  await taker.use('Menu', 'Disk A:');
  await taker.pick('Restore a disk', path(zip));
  await taker.reads(`${from.toUpperCase()}.PZ`);
  await taker.open(`?game=wheel&seed=after&start=shell&display=sharp`);
  expect(await taker.disk()).toMatchObject(files);
});
