/** Listings and tapes, in and out. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/engine/errors.ts';
import { createSession, replay } from '../../../src/index.ts';
import { decodeLines } from '../../../src/machines/sinclair/basic/program.ts';
import { KEYWORDS } from '../../../src/machines/sinclair/keywords.ts';
import { writeListing } from '../../../src/machines/sinclair/listing.ts';
import { programFile, readTape, writeTape } from '../../../src/machines/sinclair/tape.ts';
import { programFrom } from '../../fuse/programs.ts';
import { enter, ran, savedBy, sessionWith, shown, started, tapeOf } from '../../support/basic.ts';
import { TYPE_INS, untilWaiting } from '../../support/basic.ts';
import { colourAt } from '../../support/pixels.ts';
import { seeds } from '../../support/play.ts';

const textOf = (tape) => writeListing(decodeLines(readTape(tape)[0].data));

describe('a listing', () => {
  const PLAIN = '10 PRINT "£1 ©": GO TO 30\n30 STOP\n';
  const utf16 = Buffer.from(`\ufeff${PLAIN}`, 'utf16le');

  test.each([
    ['in UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${PLAIN.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', utf16],
    ['in UTF-16 with the high byte first', Buffer.from(utf16).swap16()],
    ['in UTF-16 with no mark', utf16.subarray(2)],
    ['in Windows-1252', Buffer.from(PLAIN, 'latin1')],
    ['from listbasic', Buffer.from('   10 PRINT "`1 \\*": GO TO 30\n   30 STOP \n')],
    ['for zmakebas', Buffer.from('# A note\n\n10 print "`1 \\{0x7f}":\\\n  goto 30\n30 stop')],
    [
      'from BASin',
      Buffer.from('Check 1A2B3C4D\nAuto 8224\n\n  10 PRINT "\\`1 \\#127": GO TO 30\n  30 STOP\n'),
    ],
    ['from a word processor', Buffer.from('30\u00a0STOP\n10\tPRINT “£1 ©”: GOTO 30')],
  ])('%s is the same program', (_, bytes) => {
    const session = enter(untilWaiting(sessionWith('A.BAS', bytes)), 'LIST');
    expect(shown(session)).toEqual(['£1 ©', '  10 PRINT "£1 ©": GO TO 30', '  30 STOP']);
  });

  test('from BASin has no starting line if that is 8224', () => {
    expect(ran('Auto 8224\n10 STOP\n9000 STOP').view().report).toBe('9 STOP statement, 10:1');
  });

  test('may have labels in place of numbers', () => {
    expect(ran('goto @end\nprint 1\n@end:\nstop').view().report).toBe('9 STOP statement, 14:1');
  });

  test('may have BASin’s starting line, variables and colours', () => {
    const session = ran(
      'Auto 20\n# Run-time Variables\nVar big: Num = 1.5\nVar n: NumArray(2) = 3, 4\n' +
        'Var w$: StrArray(2, 2) = "abcd"\nVar i: NumFOR = 1, 2, 1, 30, 1\n' +
        '10 STOP\n20 PRINT "\\{p6i2}\\{vi}a";big;n(2);w$(2): NEXT i\n30 PRINT ATTR (0,0)',
    );
    expect(shown(session)).toEqual(['a1.54cd', '50']);
  });

  test.each([
    ['10 CLS\n\n20 PRINT 1+*2', 'Row 3 of the listing cannot be read: line 20 goes wrong at "*2".'],
    ['10 LET a=', 'line 10 goes wrong at its end'],
    ['10 CLS\nPRINT', 'Row 2 of the listing cannot be read: "PRINT" has no line number.'],
    ['10 PRINT "é"', 'the Spectrum has no "é"'],
    ['10000 CLS', 'line numbers go up to 9999'],
    ['', 'The listing has no lines.'],
    [`10 REM ${'x'.repeat(50_000)}`, 'TEST.BAS does not load on a 48K Spectrum: 4 Out of memory.'],
  ])('that cannot be read is told where: %#', (listing, words) => {
    expect(() => started(listing)).toThrow(words);
  });

  test('survives text to tape to text', () => {
    const bytes = fc.array(
      fc.nat(255).filter((code) => code !== 34),
      { maxLength: 12 },
    );
    const property = fc.property(seeds, bytes, (seed, codes) => {
      const odd = codes.map((code) => `\\{${code}}`).join('');
      const tape = tapeOf(`${programFrom(seed)}\n9100 PRINT "${odd}": REM ${odd}`);
      expect(tapeOf(textOf(tape))).toEqual(tape);
    });
    fc.assert(property, { numRuns: 15 });
    expect(textOf(tapeOf(TYPE_INS.bulls))).toBe(
      TYPE_INS.bulls.replace('RANDOMIZE:', 'RANDOMIZE :'),
    );
  });
});

describe('a tape', () => {
  const join = (...tapes) => Buffer.concat(tapes);

  test('gives its CODE, SCREEN$ and DATA when the program asks', () => {
    const maker = ran(
      '10 PRINT AT 9,0;"picture": POKE 40000,77: DIM n(2): LET n(2)=-.5: DIM w$(2,2): LET w$(2)="ok"',
    );
    const blocks = ['"s" SCREEN$', '"c" CODE 40000,1', '"n" DATA n()', '"w" DATA w$()'].map(
      (what) => savedBy(maker, `SAVE ${what}`),
    );
    const loader = tapeOf(
      '10 LOAD "n" DATA m(): LOAD "" DATA v$(): LOAD "c" CODE 50000: LOAD "" SCREEN$\n' +
        '20 PRINT AT 0,0;m(2);v$(2);PEEK 50000: LOAD "none" CODE',
    );
    const session = untilWaiting(
      sessionWith('A.TAP', join(loader, blocks[2], blocks[3], blocks[1], blocks[0])),
    );
    expect(shown(session).filter(Boolean)).toEqual(['-0.5ok77', 'picture']);
    expect(session.view().report).toBe('R Tape loading error, 20:2');
    expect(replay(session.recording()).view()).toEqual(session.view());
  });

  test('that SAVE made verifies, merges and loads, here and in a new session', () => {
    const session = enter(ran('10 PRINT a\n20 PRINT 2'), 'LET a=5');
    const tape = savedBy(session, 'SAVE "My game" LINE 10');
    expect(enter(session, 'VERIFY ""').view().report).toBe('0 OK, 0:1');
    enter(session, 'NEW', '20 STOP', '30 PRINT 3', 'MERGE "My game"', 'CLS: GO TO 1');
    expect(shown(session)).toEqual(['5', '2', '3']);
    const other = createSession({ game: 'basic', seed: 'b', disk: { 'MYGAME.TAP': tape } });
    expect(shown(enter(other, 'LOAD ""'))).toEqual(['', 'Program: My game   5', '2']);
  });

  test('shows its stripes for a moment, which a key skips', () => {
    const session = started('10 SAVE "a": BORDER 4');
    const borders = () => new Set([0, 10, 20].map((y) => `${colourAt(session.frame(), 0, y)}`));
    expect(borders()).toEqual(new Set(['192,0,0', '0,192,192']));
    session.press('skip');
    expect(borders()).toEqual(new Set(['0,192,0']));
  });

  test.each([
    [(tape) => tape.subarray(0, -2), 'block 2, at byte 21, is cut short'],
    [(tape) => tape.subarray(0, 21), 'block 2, at byte 21, is missing'],
    [(tape) => tape.with(26, 0), 'block 2, at byte 21, fails its checksum'],
    [() => Buffer.from('ZXTape!\x1a'), 'This is a TZX tape'],
    [() => new Uint8Array(), 'A.TAP has no BASIC program on it.'],
  ])('that is damaged is told where: %#', (damage, words) => {
    expect(() => sessionWith('A.TAP', damage(tapeOf('10 CLS')))).toThrow(words);
  });
});

describe('nothing crashes', () => {
  /** It is refused in a sentence, or it runs, takes keys, lists and replays. */
  function expectToCope(name, bytes) {
    let session;
    try {
      session = sessionWith(name, bytes);
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    for (const key of ['1', 'Enter', 'Escape', 'F8', 'Enter', 'Escape', ...'LIST', 'Enter', 'y']) {
      session.step(3);
      session.key(key);
    }
    session.frame();
    expect(replay(session.recording()).view()).toEqual(session.view());
  }
  const runs = { numRuns: 60 };
  const words = fc.constantFrom(
    ...KEYWORDS,
    ...'a a$ i 1 0 255 .5 "x" "" ( ) , ; : = + - # \' \\ \\{17} @a'.split(' '),
  );
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 12 });

  test('at any bytes', () => {
    const names = fc.constantFrom('A.BAS', 'A.TAP');
    fc.assert(fc.property(names, fc.uint8Array({ maxLength: 80 }), expectToCope), runs);
  });

  test('at any words', () => {
    const line = fc.array(words, { maxLength: 6 }).map((each) => `10 ${each.join(' ')}`);
    fc.assert(
      fc.property(line, (text) => expectToCope('A.BAS', Buffer.from(text))),
      runs,
    );
  });

  test('at a sound tape whose program and variables are garbled', () => {
    const session = enter(ran(TYPE_INS.bulls.replace(/^70 .*/m, '70 DIM a(2): DIM b$(2,2): STOP')));
    const [{ data, programLength }] = readTape(savedBy(session, 'SAVE "a"'));
    const property = fc.property(changes, (pokes) => {
      const bytes = Buffer.from(data, 'latin1');
      for (const [index, byte] of pokes) bytes[index % bytes.length] = byte;
      const text = bytes.toString('latin1');
      const file = programFile('a', text.slice(0, programLength), text.slice(programLength), 0);
      expectToCope('A.TAP', writeTape([file]));
    });
    fc.assert(property, runs);
  });

  test('at any POKE of the system variables, the program or its variables', () => {
    const property = fc.property(changes, (pokes) => {
      const poked = pokes
        .map(([index, byte]) => `POKE ${23552 + (index % 400)},${byte}: `)
        .join('');
      const listing = `10 DIM a$(3): FOR i=1 TO 9: ${poked}PRINT i'a$: INPUT "?";n: PLOT i,n: NEXT i`;
      expectToCope('A.BAS', Buffer.from(listing));
    });
    fc.assert(property, runs);
  });
});
