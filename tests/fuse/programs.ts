/**
 * Random programs, of the parts of BASIC in which OpenSE does as Sinclair's ROM does. A fraction is
 * printed only when rounded, since ours have more than the machine's 32 bits. STR$ is not printed,
 * since Sinclair's ends a PRINT's colours and OpenSE's ends only some.
 */
import { range } from '../../src/engine/lists.ts';
import { RandomStream } from '../../src/engine/random.ts';

export function programFrom(seed) {
  const luck = new RandomStream(seed, 'program');
  const upTo = (most) => luck.below(most + 1);
  const any = (...makers) => luck.pick(makers)();
  const one = (words) => luck.pick(words.split('|'));
  const several = (most, make) => range(1 + upTo(most - 1)).map(make);

  const number = (depth = 2) => {
    const inner = () => number(depth - 1);
    if (depth === 0)
      return any(
        () => `${upTo(30)}`,
        () => one('a|b|total|i'),
        () => `n(${1 + upTo(2)},${1 + upTo(1)})`,
      );
    return any(
      inner,
      () => `${inner()}${one('+|-|+|-| AND | OR |=|<|>=|<>')}${inner()}`,
      () => `(${inner()})*${upTo(4) - 2}`,
      () => `${one('ABS|SGN|-|NOT')} (${inner()})`,
      () => `INT ((${inner()})/${one('2|4|8')})`,
      () => `INT (RND*${upTo(50)})`,
      () => `INT (${one('SIN|COS|ATN|SQR|LN|EXP')} ${1 + upTo(4)}.${upTo(99)}*100+.5)`,
      () => `${one('LEN|CODE')} (${text(depth - 1)})`,
      () => `(${text(depth - 1)}${one('=|<|>|<=')}${text(depth - 1)})`,
      () => `FN f(${number(0)},${number(0)})`,
      () => `VAL "${upTo(9)}*a+${upTo(9)}"`,
      () => `ATTR (${upTo(21)},${upTo(31)})`,
      () => `POINT (${upTo(255)},${upTo(175)})`,
      () => `PEEK ${one('23677|23678|23688|23689|23693|23694|23624|23670|60426')}`,
    );
  };
  const text = (depth = 2) => {
    const inner = () => text(depth - 1);
    if (depth === 0)
      return any(
        () => `"${one('Spectrum|x|| Two words |say ""hi""|\\a\\b|\\:.\\\' ')}"`,
        () => one('a$|b$|w$(1)|w$(2,2 TO 4)|w$(3)(5)|b$(3 TO )|b$( TO 2)|b$(5 TO 4)'),
      );
    return any(
      inner,
      () => `${inner()}+${inner()}`,
      () => `(${inner()} AND ${number(0)})`,
      () => `CHR$ ${32 + upTo(132)}`,
      () => `FN g$(${inner()})`,
    );
  };
  const colour = () =>
    any(
      () => `${one('INK|PAPER')} ${upTo(9)}`,
      () => `${one('FLASH|BRIGHT')} ${one('0|1|8')}`,
      () => `${one('INVERSE|OVER')} ${upTo(1)}`,
    );
  const item = () =>
    any(
      number,
      text,
      text,
      colour,
      () => `AT ${upTo(21)},${upTo(31)}`,
      () => `TAB ${upTo(40)}`,
      () => one('.5|1/8|1E10|-2.75|1E-6|1/3|12345678|CHR$ 245|CHR$ 200'),
    );
  const ink = () => (upTo(1) ? `${colour()};` : '');
  const statement = () =>
    any(
      ...Array(4).fill(
        () => `PRINT ${several(5, () => item() + one(";|;|,|'")).join('')}${upTo(1) ? item() : ''}`,
      ),
      () => `LET ${one('a|b|total|n(2,1)|n(3,2)')}=SGN (${number()})*${upTo(40)}`,
      () => `LET a$=(${text()}+"      ")( TO ${upTo(6)})`,
      () => `LET ${one('b$(2 TO 4)|b$(6)|w$(2)|w$(1,3 TO )')}=${text()}`,
      () => `LET a$=STR$ (${number()})`,
      () => 'RESTORE: READ a,a$,b',
      colour,
      () =>
        `PLOT ${ink()}${60 + upTo(130)},${60 + upTo(50)}: DRAW ${ink()}${upTo(110) - 55},${upTo(110) - 55}`,
      () => `PLOT ${ink()}${upTo(255)},${upTo(175)}`,
      () => `POKE USR "${one('a|b')}"+${upTo(7)},${upTo(255)}`,
      () => `POKE ${16384 + upTo(4095)},BIN 1${upTo(1)}1${upTo(1)}`,
      () => `LET a$=SCREEN$ (${upTo(21)},${upTo(31)})`,
      () => 'GO SUB 9000',
    );
  const line = () =>
    any(
      () => several(3, statement).join(': '),
      () => several(3, statement).join(': '),
      () => `IF ${number()} THEN ${several(2, statement).join(': ')}`,
      () => `FOR i=${upTo(4)} TO ${upTo(6)} STEP ${one('1|2|-1|3')}: ${statement()}: NEXT i`,
    );
  const ending = one(
    'STOP|GO TO 9990|RETURN|NEXT a|PRINT q|PRINT b$(9)|PRINT 1/0|PLOT 0,176|INK 12|READ a,a$,b,a|PRINT SQR -1|PRINT FN z()|PRINT AT 22,0|FOR j=1 TO 0|DIM q(9999)|PRINT VAL "1+"',
  );
  return [
    `10 RANDOMIZE ${1 + upTo(9999)}: LET a=3: LET b=-2: LET total=10: LET i=0`,
    '20 LET a$="abc": LET b$="uvwxyz": DIM n(3,2): DIM w$(3,5)',
    '30 DEF FN f(x,y)=x*2-y+a: DEF FN g$(t$)="<"+t$+">": DATA 7,"data",total+1',
    ...range(25).map((index) => `${100 + 10 * index} POKE 23692,255: ${line()}`),
    `8000 ${ending}`,
    '9000 LET total=total+1: PRINT total;: RETURN',
  ].join('\n');
}
