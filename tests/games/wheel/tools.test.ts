/** The desktop and the five utilities. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSession, replay } from '../../../src/index.ts';
import { writePuzzleFile } from '../../../src/puzzles/file.ts';
import { importBytes } from '../../../src/puzzles/import/bytes.ts';
import { enabled, playTurn, press, turns, type } from '../../support/play.ts';
import { answerOf, puzzlesIn } from './answers.js';
import { enterNames } from './player.ts';

const start = (where, disk) =>
  createSession({ game: 'wheel', seed: 'demo', options: { start: where }, disk });
const screen = (session) => session.view().screen;
const edit = (session, name) => type(press(session, 'file-edit'), [...name, 'Enter']);
const save = (session, category) => type(session, ['F10', ...category, 'Enter']);

const source = (count) =>
  writePuzzleFile({
    encoded: false,
    descriptor: '',
    puzzles: Array(count).fill({ squares: 'WORD'.padEnd(52), category: 'THING' }),
  });

test('104 puzzles typed over two sittings are encoded, played, listed and delimited', async () => {
  const word = (index) =>
    `WORD${String.fromCharCode(65 + (index % 26), 65 + Math.floor(index / 26))}`;
  const typeIn = (session, from, to) => {
    for (let index = from; index < to; index++) {
      expect(session.view().number).toBe(index + 1);
      type(press(session, `square:${index % 3},${index % 7}`), word(index).toLowerCase());
      save(type(press(session, 'square:3,2'), "IT'S ONE"), 'my kind');
    }
    return type(session, ['F5']);
  };
  const first = typeIn(edit(start('shell', {}), 'mine'), 0, 40);
  const session = typeIn(edit(start('shell', first.disk()), 'mine'), 40, 104);
  expect(session.disk()['MINE.PZ']).toHaveLength(6784);
  expect(edit(session, 'mine').view().number).toBe(104);

  press(session, 'f5', 'file-code', 'ok');
  expect(session.view().input).toBe('MINE.PUZ');
  expect(screen(type(session, ['Enter', ...'by me', 'Enter', 'n']))).toBe('shell');
  expect(Buffer.from(session.disk()['MINE.PUZ']).toString('latin1')).not.toMatch(/WORD|KIND/);
  expect(puzzlesIn(session.disk()['MINE.PUZ'])[50].squares).toBe(
    `${' '.repeat(27)}WORDYB${' '.repeat(8)}IT'S ONE   `,
  );

  const lines = press(session, 'file-list', 'ok', 'yes')
    .view()
    .paper.match(/^ *\d+ .*/gm);
  expect([lines.length, lines[50]]).toEqual([104, " 51  MY KIND       WORDYB IT'S ONE"]);

  expect(screen(press(session, 'exit', 'open:DELIMIT.PRG', 'ok', 'ok'))).toBe('desktop');
  const { puzzles } = await importBytes(session.disk()['MINE.DTA']);
  expect(puzzles.map(({ category, text }) => `${category}: ${text}`)).toEqual(
    Array.from({ length: 104 }, (_, index) => `MY KIND: ${word(index)} IT'S ONE`),
  );

  press(enterNames(press(session, 'open:WHEEL2_0.PRG', 'continue'), ['A', 'B']), 'ok');
  expect(session.view()).toMatchObject({ descriptor: 'BY ME', category: 'MY KIND' });
  expect(session.view().board.join('')).toBe(answerOf(session).replace(/[A-Z]/g, '_'));
  expect(replay(session.recording()).disk()).toEqual(session.disk());
});

describe('the desktop', () => {
  test.each([
    ['WHEEL2_0', 'title'],
    ['WHSHELL', 'shell'],
    ['FILEEDIT', 'selector', 'shell'],
    ['FILECODE', 'selector', 'shell'],
    ['FILELIST', 'selector', 'shell'],
    ['DELIMIT', 'selector', 'desktop'],
  ])('starts %s', (program, first, last) => {
    const session = press(start('desktop'), `open:${program}.PRG`);
    expect(screen(session)).toBe(first);
    if (last) expect(screen(press(session, 'cancel'))).toBe(last);
  });

  test('has working menus', () => {
    const session = press(start('desktop'), 'menu:file');
    expect(enabled(session).filter((id) => id.startsWith('item:'))).toEqual(['item:close']);
    expect(press(session, 'menu:desk', 'item:desktop-info').view().alert).toContain(
      'Robert H. Pyle',
    );
    expect(
      press(session, 'ok', 'select:KIDS.PZ', 'menu:file', 'item:show-info').view().alert,
    ).toContain('6784 bytes');
    expect(press(session, 'ok', 'open:KIDS.PZ').view().alert).toContain('not a program');
    expect(enabled(press(session, 'ok', 'menu:file', 'item:close'))).not.toContain(
      'select:KIDS.PZ',
    );
    expect(press(session, 'open:disk').view().message).toBe('27136 bytes used in 10 items');
    expect(screen(press(session, 'select:WHSHELL.PRG', 'menu:file', 'item:open'))).toBe('shell');
  });

  test('scrolls a full disk, as icons and as text', () => {
    const disk = Object.fromEntries(
      Array.from({ length: 20 }, (_, index) => [`F${10 + index}.PZ`, source(1)]),
    );
    const session = start('desktop', disk);
    for (const [view, steps] of [
      ['icons', 5],
      ['text', 10],
    ]) {
      press(session, 'menu:view', `item:show-as-${view}`, ...Array(steps).fill('scroll-down'));
      expect(session.press('scroll-down')).toBe(false);
      expect(session.controls().find(({ id }) => id === 'select:F29.PZ').area).toBeDefined();
    }
  });
});

describe('FILEEDIT', () => {
  const blank = (disk = {}) => edit(start('shell', disk), 'new');

  test('moves, runs on from row to row, and rubs out', () => {
    const session = blank();
    expect(session.view()).toMatchObject({
      screen: 'edit',
      file: 'NEW.PZ',
      number: 1,
      cursor: { row: 0, column: 0 },
    });
    type(session, [
      'ArrowLeft',
      'ArrowUp',
      'Backspace',
      ...' '.repeat(11),
      ...'abcde',
      'Backspace',
      'ArrowLeft',
      'ArrowLeft',
      'Delete',
      'ArrowDown',
    ]);
    expect(session.view()).toMatchObject({
      board: ['           AB', ' D           ', expect.anything(), expect.anything()],
      cursor: { row: 2, column: 0 },
    });
    expect(['1', '?', 'é', 'Enter'].some((key) => session.key(key))).toBe(false);
  });

  test('refuses a board with no letter, and a thirteenth character in the category', () => {
    const session = type(blank(), ['-', 'F10']);
    expect([session.view().message, session.disk()]).toEqual([
      expect.stringContaining('NEEDS A LETTER'),
      {},
    ]);
    type(session, ['A', 'F10', ...'twelve chars']);
    expect([session.key('x'), session.view().category]).toEqual([false, 'TWELVE CHARS']);
  });

  test('fetches a puzzle by its number, keeps its category, and goes on to the next', () => {
    const session = blank({ 'NEW.PZ': source(3) });
    expect(type(session, ['F1', '5', 'Enter']).view()).toMatchObject({
      number: 4,
      message: expect.stringContaining('NO PUZZLE 5'),
    });
    expect(save(type(session, ['F1', '2', 'Enter', 'L']), '').view().number).toBe(3);
    expect(
      puzzlesIn(session.disk()['NEW.PZ']).map(({ squares, category }) => squares.trim() + category),
    ).toEqual(['WORDTHING', 'LORDTHING', 'WORDTHING']);
  });

  test('does not invite a new puzzle over a saved one, and F1 goes to the first free number', () => {
    const session = type(blank({ 'NEW.PZ': source(3) }), ['F1', '1', 'Enter']);
    expect(save(session, '').view()).toMatchObject({
      number: 2,
      message: 'PUZZLE 1 IS SAVED\nCHANGE 2, OR F1 FOR 4',
    });
    expect(type(session, ['F1', '4', 'Enter']).view().message).toBe('TYPE A PUZZLE, THEN F10');
    save(type(session, 'FIG'), 'YEAR 4');
    expect(puzzlesIn(session.disk()['NEW.PZ']).map(({ category }) => category)).toEqual([
      ...Array(3).fill('THING'),
      'YEAR 4',
    ]);
  });

  test('asks before leaving a changed puzzle', () => {
    const session = type(blank(), ['A', 'F5']);
    expect(session.view().alert).toContain('not saved');
    expect(press(session, 'no').view().board[0]).toMatch(/^A/);
    expect([screen(press(session, 'f5', 'yes')), session.disk()]).toEqual(['shell', {}]);
  });

  test('keeps the puzzle on the board when the disk is full', () => {
    const disk = { 'NEW.PZ': source(1), BIG: new Uint8Array(720 * 1024 - 200) };
    const session = save(type(blank(disk), 'A'), 'X');
    expect([session.view().alert, session.disk()['NEW.PZ']]).toEqual([
      'NEW.PZ: The disk is full: it holds 720 KB.',
      disk['NEW.PZ'],
    ]);
    expect(press(session, 'ok').view()).toMatchObject({
      number: 2,
      category: 'X',
      board: expect.arrayContaining(['A            ']),
    });
  });

  test.each([
    ['kids.puz', 'encoded'],
    ['wheel.hi', 'must end in .PZ'],
  ])('will not edit %s', (name, cause) => {
    expect(edit(start('shell'), name).view().alert).toContain(cause);
  });
});

test.each(['FILECODE', 'DELIMIT'])(
  '%s refuses a short file, and says how many it has',
  (program) => {
    const session = press(start('desktop', { 'FEW.PZ': source(37) }), `open:${program}.PRG`, 'ok');
    expect(session.view().alert).toContain('only 37 of the 104');
  },
);

test.each([
  ['FILECODE', 'A.PUZ'],
  ['DELIMIT', 'A.DTA'],
])('%s asks before replacing a file', (program, name) => {
  const disk = { 'A.PZ': source(104), [name]: Uint8Array.of(1) };
  const session = press(start('desktop', disk), `open:${program}.PRG`, 'ok', 'ok');
  expect(session.view().alert).toContain('Replace');
  expect([screen(press(session, 'no')), session.disk()]).toEqual(['selector', disk]);
  press(session, 'ok', 'yes').key('Enter');
  expect(session.disk()[name].length).toBeGreaterThan(2000);
});

test('FILECODE offers to do another, and FILELIST prints nothing until the printer is ready', () => {
  const session = type(press(start('shell', { 'A.PZ': source(104) }), 'file-code', 'ok', 'ok'), [
    'Enter',
    'y',
  ]);
  expect(screen(session)).toBe('selector');
  expect(press(session, 'cancel', 'file-list', 'ok', 'no').view()).toMatchObject({
    screen: 'shell',
    paper: '',
  });
});

test('whatever is pressed in the utilities, every puzzle file stays readable', () => {
  const property = fc.property(
    fc.constantFrom('file-edit', 'file-code'),
    turns(400),
    (program, play) => {
      const session = press(start('shell', { 'A.PZ': source(104) }), program, 'ok');
      for (const turn of play) playTurn(session, turn);
      const files = Object.entries(session.disk()).filter(([name]) => /\.PU?Z$/.test(name));
      for (const [, bytes] of files) expect(puzzlesIn(bytes)).toHaveLength(bytes[10]);
    },
  );
  fc.assert(property);
});
