/** The interpreter beside an emulator that we did not write, and beside the tools that write listings. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { visibleText } from '../../src/machines/sinclair/basic/line-text.ts';
import { decodeLines } from '../../src/machines/sinclair/basic/program.ts';
import { readTape } from '../../src/machines/sinclair/tape.ts';
import { enter, savedBy, sessionWith, started, tapeOf, TYPE_INS } from '../support/basic.ts';
import { untilWaiting } from '../support/basic.ts';
import { workspace } from '../support/command.ts';
import { runInFuse } from './fuse.js';
import { programFrom } from './programs.ts';

const folder = workspace();
afterAll(folder.remove);

/** Both machines load our font, and take their graphics from it, so that every pixel can be compared. */
const FONT = savedBy(untilWaiting(started('10 REM')), 'SAVE "font" CODE 15616,768');
const WITH_FONT =
  '1 CLEAR 60159: LOAD "" CODE 60160: POKE 23607,234: POKE 23675,8: POKE 23676,236: CLS';

/** The upper screen's pixels and attributes, a row of cells at a time. */
function rowsOf(screen) {
  const slice = (start) => Buffer.from(screen.subarray(start, start + 32)).toString('hex');
  return range(22).map((row) => [
    ...range(8).map((y) => slice((row >> 3) * 2048 + y * 256 + (row & 7) * 32)),
    slice(6144 + row * 32),
  ]);
}

function written(name, bytes) {
  writeFileSync(folder.path(name), bytes);
  return folder.path(name);
}

async function expectTheSame(name, listing) {
  const tape = Buffer.concat([tapeOf(`${WITH_FONT}\n${listing}`), FONT]);
  const session = untilWaiting(sessionWith('TEST.TAP', tape));
  const { report } = session.view();
  const [{ data }] = readTape(savedBy(session, 'SAVE "screen" SCREEN$'));
  const fuse = await runInFuse(written(`${name}.tap`, tape));
  expect(report.replace(/ .*,/, ''), listing).toBe(`${fuse.code} ${fuse.place}`);
  expect(rowsOf(Buffer.from(data, 'latin1')), listing).toEqual(rowsOf(fuse.screen));
}

test.concurrent.each(range(40))('generated program %i gives the same screen and report', (index) =>
  expectTheSame(`generated-${index}`, programFrom(`program ${index}`)),
);

test.each([
  ['circles', '10 FOR r=0 TO 80 STEP 7: CIRCLE 128,88,r: NEXT r: CIRCLE 20.4,30.3,9.7'],
  ['arcs', '10 FOR a=-4 TO 4 STEP .7: PLOT 100,80: DRAW 31,12,a: NEXT a'],
  ['a circle off the screen', '10 CIRCLE 200,160,40'],
  ['the lower screen', '10 FOR i=1 TO 21: PRINT i: NEXT i: INPUT AT 5,0;"x": PRINT "y"'],
  [
    'system variables',
    '10 DIM a(3): LET long=1: FOR i=0 TO 33: PRINT PEEK (PEEK 23627+256*PEEK 23628+i);" ";: NEXT i',
  ],
])('%s are the same', (name, listing) => expectTheSame(name.replaceAll(' ', '-'), listing));

test('a mixed program takes within a tenth of Fuse’s time', async () => {
  const listing = `5 LET laps=0\n${programFrom('pace')}`.replace(
    /^8000 .*/m,
    '8000 LET laps=laps+1: IF laps<10 THEN GO TO 100\n8010 STOP',
  );
  const session = started(listing);
  while (session.view().waiting === null) session.step(5);
  const { frames } = await runInFuse(written('pace.tap', tapeOf(listing)));
  expect(frames).toBeGreaterThan(200);
  expect(Math.abs(session.tick / frames - 1)).toBeLessThan(0.1);
});

test('Fuse loads a program with its variables, as SAVE wrote them', async () => {
  const session = untilWaiting(
    started('10 DEF FN d(x,a$)=x*LEN a$\n20 STOP\n30 GO TO FN d(n(2),s$)+big one+w\n111 STOP'),
  );
  enter(session, 'DIM n(2): LET n(2)=2.5: LET s$="four": LET big one=100: FOR w=1 TO 2');
  const fuse = await runInFuse(written('saved.tap', savedBy(session, 'SAVE "saved" LINE 30')));
  expect(fuse).toMatchObject({ code: '9', place: '111:1' });
});

describe.each(Object.entries(TYPE_INS))('the type-in %s', (name, listing) => {
  const programIn = (tape) => readTape(tape)[0].data;
  /** A number's last bit, and the room after a parameter, differ from tool to tool. */
  const withoutNumbers = (tape) =>
    decodeLines(programIn(tape)).map(({ number, text }) => [number, visibleText(text)]);

  test('comes back from listbasic as the same program', () => {
    const tape = tapeOf(listing);
    const listed = execFileSync('listbasic', [written(`${name}.tap`, tape)], {
      encoding: 'latin1',
    });
    expect(programIn(tapeOf(listed))).toBe(programIn(tape));
  });

  test('is read as zmakebas reads it', () => {
    execFileSync('zmakebas', ['-o', folder.path('made.tap'), written(`${name}.bas`, listing)]);
    expect(withoutNumbers(tapeOf(listing))).toEqual(
      withoutNumbers(readFileSync(folder.path('made.tap'))),
    );
  });
});
