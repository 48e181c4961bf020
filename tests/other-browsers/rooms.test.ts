/** Guests in Firefox and WebKit, with a host in Node. */
import { expect, onTestFinished, test } from 'vitest';
import { openRoom, started, until } from '../rooms/clients.ts';
import { launchFirefox } from './puppeteer.js';
import { visitor } from './visitor.js';
import { launchWebKit } from './webkit.js';

test.each([
  ['Firefox', launchFirefox],
  ['WebKit', launchWebKit],
])('%s joins, moves, keeps its seat and sees the screen', async (name, launch) => {
  const { url } = await started();
  const room = await openRoom(url);
  const browser = visitor(await launch(), url);
  onTestFinished(() => browser.close());
  await browser.goto(`${url}?room=${room.code}&name=${name}`);
  await browser.reads('You’re in');
  room.start('wheel', { rules: 'friendly' });
  await browser.press('solve');
  await until(() => room.run.view().screen === 'solve');

  await browser.goto(`${url}?room=${room.code}`);
  await browser.reads('TYPE THE ANSWER');
  await browser.type('hello');
  await until(() => room.run.view().input === 'HELLO');
  expect(room.line.host.roster.members).toMatchObject([{ name, seat: 0 }]);

  await browser.use('Show the screen');
  const { pixels, palette } = room.run.draw().frame;
  await browser
    .until(() => [
      ...(document.querySelector('canvas')?.getContext('2d').getImageData(0, 0, 1, 1).data ?? []),
    ])
    .toEqual([...palette.subarray(pixels[0] * 3, pixels[0] * 3 + 3), 255]);
});
