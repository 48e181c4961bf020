/** Ways to use the ST in the page. */
import { missingLetters } from '../games/wheel/answers.js';
import { expect, promptOpen, view } from './page.ts';

export async function keys(page, ...names) {
  for (const name of names) {
    await promptOpen(page);
    await page.keyboard.press(name);
  }
}

export const diskOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.entries(window.reelsAndWheels.session.disk()).map(([name, bytes]) => [
        name,
        [...bytes],
      ]),
    ),
  );

export const reaches = (page, expected) => expect.poll(() => view(page)).toMatchObject(expected);

export async function addToDisk(page, name, bytes) {
  await page
    .getByLabel('Add files')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}

/** Plays an ordinary three-player game in the page, at once, until a view passes the test. */
export async function playWheel(page, until) {
  for (;;) {
    const state = await page.evaluate(() => {
      const { session } = window.reelsAndWheels;
      session.settle();
      return {
        view: session.view(),
        ids: session.controls().flatMap(({ id, enabled }) => (enabled ? [id] : [])),
      };
    });
    if (until(state.view)) return;
    const { board, called } = state.view;
    const squares = board?.join('') ?? '';
    const letters = [...'ETANSRHOLDICMUGPFBWYKVXJQZ']
      .filter((letter) => !called?.includes(letter))
      .map((letter) => `letter:${letter}`);
    const wanted = [
      ...letters,
      'continue',
      'players-3',
      'ok',
      'yes',
      ...(squares.split('_').length > 9 ? ['spin'] : []),
      'solve',
    ];
    const id = wanted.find((each) => state.ids.includes(each));
    const typed = squares.includes('*') ? await lettersToType(page) : undefined;
    await page.evaluate(
      ([id, keys]) => {
        const { session } = window.reelsAndWheels;
        session.step(60);
        if (id) session.press(id);
        else for (const key of keys) session.key(key);
      },
      [id, typed ? [...typed] : ['Enter']],
    );
  }
}

/** The letters that would solve the board. */
export async function lettersToType(page) {
  const shown = await view(page);
  const files = Object.entries(await diskOf(page)).map(([name, bytes]) => [
    name,
    Uint8Array.from(bytes),
  ]);
  return missingLetters({ view: () => shown, disk: () => Object.fromEntries(files) });
}

/** From the title to the first turn, where the address names a file. */
export const TO_FIRST_TURN = ['continue', 'players-2', 'key:Enter', 'key:Enter', 'yes'];
