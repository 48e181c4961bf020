/** Ways to use the ST in the page. */
import { replay } from '../../dist/index.js';
import { missingLetters } from '../games/wheel/answers.js';
import { filesFrom } from '../released/outcome.js';
import { expect, promptOpen, recording, view } from './page.ts';

const OFTEN = { intervals: [20, 50, 100] };

export async function keys(page, ...names) {
  for (const name of names) {
    await promptOpen(page);
    await page.keyboard.press(name);
  }
}

/** By way of base64, which crosses from the page far faster than a list of numbers. */
export async function diskOf(page) {
  const inBase64 = await page.evaluate(() =>
    Object.entries(window.reelsAndWheels.session.disk()).map(([name, bytes]) => [
      name,
      btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
    ]),
  );
  return filesFrom(Object.fromEntries(inBase64));
}

export const reaches = (page, expected) =>
  expect.poll(() => view(page), OFTEN).toMatchObject(expected);

export async function addToDisk(page, name, bytes) {
  await page
    .getByLabel('Add files')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}

/** Plays an ordinary three-player game until a view passes the test: in Node, and then at once in the page. */
export async function playWheel(page, until) {
  const before = await recording(page);
  const session = replay(before, { disk: await diskOf(page) });
  for (session.settle(); !until(session.view()); session.settle()) {
    const { board, called } = session.view();
    const squares = board?.join('') ?? '';
    const letters = [...'ETANSRHOLDICMUGPFBWYKVXJQZ']
      .filter((letter) => !called?.includes(letter))
      .map((letter) => `letter:${letter}`);
    const spin = squares.split('_').length > 9 ? ['spin'] : [];
    const wanted = [...letters, 'continue', 'players-3', 'ok', 'yes', ...spin, 'solve'];
    if (wanted.some((id) => session.press(id))) continue;
    for (const key of squares.includes('*') ? missingLetters(session) : ['Enter']) session.key(key);
  }
  const moves = session.recording().moves.slice(before.moves.length);
  await page.evaluate(
    ([moves, made]) => {
      const { session } = window.reelsAndWheels;
      // The title may have timed out meanwhile.
      for (const [, action] of moves.slice(session.recording().moves.length - made)) {
        session.settle();
        session.step(60);
        if (!(action.startsWith('key:') ? session.key(action.slice(4)) : session.press(action)))
          throw new Error(`${action} was refused.`);
      }
      session.settle();
    },
    [moves, before.moves.length],
  );
}

/** The letters that would solve the board. */
export async function lettersToType(page) {
  const [shown, files] = [await view(page), await diskOf(page)];
  return missingLetters({ view: () => shown, disk: () => files });
}

/** From the title to the first turn, where the address names a file. */
export const TO_FIRST_TURN = ['continue', 'players-2', 'key:Enter', 'key:Enter', 'yes'];

/** While SPIN is held, lets time leap until the meter is full. */
export async function holdToTheEnd(page) {
  await reaches(page, { touch: expect.any(Number) });
  await page.evaluate(() => window.reelsAndWheels.session.step(48));
  await reaches(page, { touch: 48 });
}

/** Leaves the title, unless it has timed out already. */
export async function passTitle(page) {
  await page.evaluate(() => window.reelsAndWheels.session.press('continue'));
  await reaches(page, { screen: 'players' });
}
