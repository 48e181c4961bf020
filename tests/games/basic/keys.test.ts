/** Typing at the machine: commands, the editor, INPUT and a running program's keys. */
import { describe, expect, test } from 'vitest';
import { createSession, replay } from '../../../src/index.ts';
import { bottomRow, enter, ran, shown, started, typeKeys } from '../../support/basic.ts';
import { TYPE_INS, untilWaiting } from '../../support/basic.ts';

const empty = () => createSession({ game: 'basic', seed: 'basic' });

describe('the editor', () => {
  test('takes lines and commands in either case', () => {
    const session = empty();
    expect(session.view()).toMatchObject({ waiting: 'command', report: null });
    enter(session, '20 goto 30', '10 print "Hi"', '15 STOP', '15');
    expect(shown(session)).toEqual(['  10 PRINT "Hi"', '  20 GO TO 30']);
    expect(shown(enter(session, 'run'))).toEqual(['Hi']);
    expect(bottomRow(session)).toBe('0 OK, 20:1');
    expect(shown(enter(session, 'list 20'))).toEqual(['Hi', '  20>GO TO 30']);
    expect(enter(session, 'new').view().report).toBe(null);
    expect(enter(session, 'list').view().report).toBe('0 OK, 0:1');
    expect(shown(session)).toEqual([]);
  });

  test.each([
    ['10 PRNT 1', '10 ?PRNT 1L'],
    ['10 LET a=', '10 LET a=?L'],
    ['10 LET a$=1', '10 LET a$=1?L'],
    ['10 PRINT "a', '10 PRINT "a?L'],
    ['10 PRINT 1+*2', '10 PRINT 1+?*2L'],
    ['10 FOR ab=1 TO 2', '10 FOR a?b=1 TO 2L'],
    ['10 IF 1 GO TO 5', '10 IF 1 ?GO TO 5L'],
    ['10 if a goto 5', '10 if a ?goto 5L'],
    ['10000 STOP', '10000? STOPL'],
    ['PRINT (1', 'PRINT (1?L'],
  ])('does not take %s, and shows where', (line, row) => {
    const session = enter(empty(), line);
    expect([bottomRow(session), shown(session)]).toEqual([row, []]);
    session.press('clear');
    expect(shown(enter(session, 'LIST'))).toEqual([]);
  });

  test('brings a line down, and changes it anywhere', () => {
    const session = ran('10 PRINT 12\n20 PRINT "b"');
    expect([session.press('edit:15'), session.press('edit:10')]).toEqual([false, true]);
    typeKeys(session, ['ArrowLeft', 'Backspace', '4']);
    expect(bottomRow(session)).toBe('10 PRINT 4L2');
    typeKeys(session, ['Enter', 'ArrowDown']).press('edit');
    typeKeys(session, ['ArrowLeft']).press('graphics');
    expect(shown(enter(session, '3', 'RUN'))).toEqual(['42', 'b▀']);
  });

  test('keeps the current line of a long program in sight', () => {
    const lines = Array.from({ length: 60 }, (_, index) => `${index + 1} REM`);
    expect(shown(enter(ran(lines.join('\n')), '50 CLS')).at(-1)).toBe('  50>CLS');
  });
});

describe('INPUT', () => {
  test('takes expressions, strings and lines, and asks again after a mistake', () => {
    const session = ran('10 LET k=2: INPUT "n";(k);"? ";n\'a$; LINE b$: PRINT n;a$;b$');
    expect([session.view().waiting, bottomRow(session)]).toEqual(['input', 'n2? L']);
    expect(bottomRow(enter(session, 'k*'))).toBe('n2? k*?L');
    expect(bottomRow(enter(session, 'sqr 9'))).toBe('"L"');
    expect(shown(enter(session, 'Ab', '"c'))).toEqual(['6Ab"c']);
  });

  test('stops at BREAK, and CONTINUE asks again in the same tick', () => {
    const padding = Array.from({ length: 900 }, (_, index) => `${index + 1} REM`).join('\n');
    const session = ran(`${padding}\n1000 PRINT 1: INPUT "A long question? ";n: PRINT n`);
    session.key('Escape');
    expect(session.view()).toMatchObject({ waiting: 'command', report: 'H STOP in INPUT, 1000:2' });
    expect(enter(session, 'PRINT q').view().report).toBe('2 Variable not found, 0:1');
    typeKeys(session, [...'CONTINUE', 'Enter']);
    expect(session.view()).toMatchObject({ waiting: 'input', report: null });
    expect(shown(enter(session, '5'))).toEqual(['1', '5']);
  });

  test('stops at STOP', () => {
    expect(enter(ran('10 INPUT n'), 'stop').view().report).toBe('H STOP in INPUT, 10:1');
  });
});

describe('a running program', () => {
  test('is broken into and goes on', () => {
    const session = started('10 LET n=0\n20 LET n=n+1: GO TO 20');
    session.settle();
    expect([session.tick, session.view().waiting]).toEqual([0, null]);
    session.step(50);
    expect(session.press('break')).toBe(true);
    expect(session.view().report).toMatch(/^L BREAK into program, 20:[12]$/);
    typeKeys(enter(session, 'PRINT n'), [...'cont', 'Enter']).step(50);
    session.press('break');
    const [first, second] = shown(enter(session, 'PRINT n')).map(Number);
    expect(second / first).toBeCloseTo(2, 1);
  });

  test('sees a key for as long as it is held, and a typed one for five ticks', () => {
    const session = started('10 PRINT AT 0,0;INKEY$;IN 57342;" ": GO TO 10');
    const after = (ticks) => (session.step(ticks), shown(session)[0]);
    session.press('down:p');
    expect(after(200)).toBe('p190');
    session.press('down:o');
    expect(after(5)).toBe('188');
    session.press('up:p');
    expect(after(5)).toBe('o189');
    session.press('up:o');
    session.key('Q');
    expect([after(4), after(5)]).toEqual(['Q191', '191']);
  });

  test('waits at PAUSE 0 for a key, which INKEY$ then reads', () => {
    const session = ran('10 POKE 23658,8: PAUSE 0: PRINT INKEY$');
    expect(session.view().waiting).toBe('pause');
    session.key('y');
    expect(shown(untilWaiting(session))).toEqual(['Y']);
  });

  test('asks scroll? for each screenful, and N stops it', () => {
    const session = ran('10 FOR i=1 TO 99: PRINT i: NEXT i');
    expect([session.view().waiting, bottomRow(session)]).toEqual(['scroll', 'scroll?']);
    session.key('y');
    expect(shown(untilWaiting(session)).join()).toMatch(/^23,.*,44$/);
    session.key('n');
    expect(session.view().report).toBe('D BREAK - CONT repeats, 10:2');
  });
});

test('a game with held keys replays to the same screen at every tick', () => {
  const session = started(TYPE_INS.catcher);
  const screens = [];
  for (let turn = 0; session.view().waiting === null; turn++) {
    session.press(`${turn % 2 ? 'up' : 'down'}:${turn % 4 < 2 ? 'o' : 'p'}`);
    session.step(3 + (turn % 7));
    screens.push([
      session.tick - 1,
      replay(session.recording(), { tick: session.tick - 1 }).view(),
    ]);
    if (turn > 400) session.press('break');
  }
  const recording = session.recording();
  expect(replay(recording).view()).toEqual(session.view());
  for (const [tick, view] of screens) expect(replay(recording, { tick }).view()).toEqual(view);
});

test('a recording that runs for more than 24 hours is refused before it is played', () => {
  const recording = started('10 GO TO 10').recording();
  const moves = Array(25).fill([180_000, 'key:a', 0]);
  expect(() => replay({ ...recording, moves })).toThrow('BASIC may run for up to 24 hours');
  expect(() => replay({ ...recording, end: { busy: 2 ** 50 } })).toThrow('24 hours');
});
