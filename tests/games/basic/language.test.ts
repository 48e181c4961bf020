/** What programs print, and the reports with which they stop. */
import { expect, test } from 'vitest';
import { ran, shown, started } from '../../support/basic.ts';

test.each([
  ['1/7', '0.14285714'],
  ['-1/70', '-.014285714'],
  ['.000025', '.000025'],
  ['.0000025', '2.5E-6'],
  ['99999999', '99999999'],
  ['99999999.6', '1E+8'],
  ['1E7', '10000000'],
  ['-1.5E20', '-1.5E+20'],
  ['1E-38/1E9', '0'],
  ['.1+.2-.3', '0'],
  ['.1*3=.3', '1'],
  ['INT (.29*100)', '29'],
  ['INT -.5', '-1'],
  ['-3^2', '-9'],
  ['2^2^3', '64'],
  ['4^-.5*6', '3'],
  ['0^0', '1'],
  ['NOT 0+1', '0'],
  ['7 AND 2 OR 0', '7'],
  ['0 OR 9', '1'],
  ['3>2>1', '0'],
  ['"Z"<"a"', '1'],
  ['"no" AND 0', ''],
  ['SIN PI;COS PI;COS (PI/2)', '0-10'],
  ['ACS -1;" ";ASN 1', '3.1415927 1.5707963'],
  ['ATN 1E9;" ";TAN -2', '1.5707963 2.1850399'],
  ['EXP 20;" ";LN 1E-9', '4.851652E+8 -20.723266'],
  ['SIN 100', '-0.50636564'],
  ['BIN;BIN 110', '06'],
  ['"abcdef"(2 TO )(2 TO 3)', 'cd'],
  ['("ab"+"cd")(3);"x"(7 TO 2);"yz"()', 'cyz'],
  ['LEN "a""b"', '3'],
  ['VAL "sqr 16+pi*0"', '4'],
  ['VAL$ "STR$ 1+""x"""', '1x'],
  ['"a";CHR$ 197;CHR$ 165;CHR$ 200', 'a OR RND>='],
  ['CHR$ 96;CHR$ 127;CHR$ 137;CHR$ 1', '£©▞?'],
  ['USR "c"-USR "A"', '16'],
  ['PEEK 23635+256*PEEK 23636;" ";PEEK 23756', '23755 10'],
  ['IN 65278;" ";IN 31', '191 255'],
  ['1,2;TAB 52;3', '1               2   3'],
])('PRINT %s gives %s', (items, row) => {
  const session = ran(`10 PRINT ${items}`);
  expect([shown(session).join(), session.view().report]).toEqual([row, '0 OK, 10:1']);
});

test.each([
  ['10 LET Top Score=2: LET topscore=TOP SCORE*3: PRINT top score', ['6'], '0 OK, 10:3'],
  ['10 LET len=2: LET ink=len-1: PRINT INK ink;LEN "abc"+len', ['5'], '0 OK, 10:3'],
  ['10 LET cost=1: LET t=0: PRINT cos t+cost', ['2'], '0 OK, 10:3'],
  ['10 FORi=1TO3:IFi=2THENPRINTi\n20 NEXTi', ['2'], '0 OK, 20:1'],
  [
    '10 DIM a$(2,3): LET a$(2)="wxyz": LET a$(1,2)="-": PRINT a$(1);a$(2)(2 TO )',
    [' - xy'],
    '0 OK, 10:4',
  ],
  ['10 DIM a$(4): LET a$="a": PRINT a$;"|";LEN a$', ['a   |4'], '0 OK, 10:3'],
  ['10 DIM a$(2,2): PRINT a$', [], '3 Subscript wrong, 10:2'],
  ['10 DIM a(2): PRINT a(1,1)', [], '3 Subscript wrong, 10:2'],
  ['10 DIM a(2): PRINT a(-1)', [], 'B Integer out of range, 10:2'],
  ['10 DIM a(0)', [], '3 Subscript wrong, 10:1'],
  ['10 FOR i=3 TO 1: PRINT 1\n20 NEXT j: NEXT i: PRINT i', ['3'], '0 OK, 20:3'],
  ['10 FOR i=3 TO 1', [], 'I FOR without NEXT, 10:1'],
  ['10 LET i=1: NEXT i', [], '1 NEXT without FOR, 10:2'],
  ['10 FOR x=0 TO 1 STEP .1: NEXT x: PRINT x', ['1.1'], '0 OK, 10:3'],
  ['10 IF 1 THEN IF 1 THEN STOP', [], '9 STOP statement, 10:3'],
  ['10 IF 0 THEN STOP: STOP', [], '0 OK, 10:1'],
  ['10 GO TO 30\n20 RETURN\n30 GO SUB 20', [], '0 OK, 30:1'],
  ['10 GO TO 99', [], '0 OK, 10:1'],
  ['10 READ a$\n20 DATA 1', [], 'C Nonsense in BASIC, 10:1'],
  ['10 DATA 1: DATA 2,3\n20 READ a,b: RESTORE 10: READ c: PRINT a;b;c', ['121'], '0 OK, 20:4'],
  ['10 DEF FN f(x)=x: PRINT FN f("a")', [], 'Q Parameter error, 10:2'],
  [
    '10 DEF FN f(n)=VAL (("n*FN f(n-1)" AND n)+("1" AND NOT n)): PRINT FN f(5)',
    ['120'],
    '0 OK, 10:2',
  ],
  ['10 LET a=1: CLEAR: PRINT a', [], '2 Variable not found, 10:3'],
  ['10 CLEAR 23000', [], 'M RAMTOP no good, 10:1'],
  ['10 PRINT (-8)^2', [], 'A Invalid argument, 10:1'],
  ['10 PRINT EXP 89', [], '6 Number too big, 10:1'],
  ['10 PRINT AT 23,0', [], 'B Integer out of range, 10:1'],
  ['10 PRINT #5', [], 'O Invalid stream, 10:1'],
  ['10 OPEN #5,"s": PRINT #5;"a": LPRINT "b": COPY', ['a'], '0 OK, 10:4'],
  ['10 PRINT INK 2;1;STR$ 2: PRINT ATTR (0,0);ATTR (0,1)', ['12', '5856'], '0 OK, 10:2'],
  ['10 BEEP 11,0', [], 'B Integer out of range, 10:1'],
  [
    '10 PAPER 1: INK 9: PRINT "a"; PAPER 8; FLASH 1;"b"\'ATTR (0,0);" ";ATTR (0,1)',
    ['ab', '15 184'],
    '0 OK, 10:3',
  ],
  ['10 PRINT "a";CHR$ 8; OVER 1;"a";"b"', [' b'], '0 OK, 10:1'],
  ['10 POKE 23606,8: PRINT "HAL": POKE 23606,0', ['IBM'], '0 OK, 10:3'],
  ['10 POKE 23672,0: PAUSE 40: PRINT PEEK 23672', ['40'], '0 OK, 10:3'],
  ['10 POKE 23618,30: POKE 23619,0: POKE 23620,2\n30 STOP: PRINT 1', ['1'], '0 OK, 30:2'],
  [
    '1 REM a\n2 POKE 23760,66: LIST 1: STOP',
    ['   1>REM B', '   2 POKE 23760,66: LIST 1: STOP'],
    '9 STOP statement, 2:3',
  ],
  [
    '10 PRINT 1\n20 RANDOMIZE USR 32000',
    ['1'],
    'S USR calls machine code, which is not emulated, 20:1',
  ],
])('%s', (listing, rows, report) => {
  const session = ran(listing);
  expect([shown(session), session.view().report]).toEqual([rows, report]);
});

test.each([
  ['10 GO SUB 10', /^4 Out of memory, 10:1/],
  ['10 LET a$="x"\n20 LET a$=a$+a$: GO TO 20', /^4 Out of memory, 20:1/],
  ['10 DIM a(9000)', /^4/],
  ['10 DIM a$(60000,60000,60000)', /^4/],
  ['10 DEF FN f(x)=1+FN f(x): PRINT FN f(1)', /^4/],
  ['10 LET a$="VAL a$": PRINT VAL a$', /^4/],
  [`10 DEF FN f()=${'-('.repeat(240)}FN f()${')'.repeat(240)}: PRINT FN f()`, /^4/],
  [
    `${[...'abcdefghijklmnopqrstuvwxy']
      .map((name, n) => `${n + 1} DEF FN ${name}()=${`+FN ${(n + 11).toString(36)}()`.repeat(4)}`)
      .join('\n')}\n99 DEF FN z()=1: PRINT FN a()`,
    /^T Statement takes too long, 99:2/,
  ],
])('a program that would never end is stopped: %#', (listing, report) => {
  expect(ran(listing).view().report).toMatch(report);
});

test('RND starts from a seed of 0, and RANDOMIZE alone takes the session’s', () => {
  const rowsFor = (seed) => {
    const session = started('10 PRINT RND*65536: RANDOMIZE: PRINT RND', seed);
    session.step(20);
    return shown(session);
  };
  expect(rowsFor('a')[0]).toBe('74');
  expect(rowsFor('a')).toEqual(rowsFor('a'));
  expect(rowsFor('a')[1]).not.toBe(rowsFor('b')[1]);
});
