/** The interpreter, beside the machine's own pace and beside Fuse at full speed. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSession } from '../dist/index.js';
import { runInFuse } from '../tests/fuse/fuse.js';
import { report, time } from './measure.js';

const TICK_MS = 20;
/** Ten minutes of the machine's time. */
const TICKS = 30_000;

const typeIn = (name) => readFileSync(`tests/type-ins/${name}.bas`, 'utf8');

/** Each runs for ever. */
const PROGRAMS = {
  'an empty loop': '10 FOR i=1 TO 1000: NEXT i: GO TO 10',
  'a sieve':
    '10 DIM p(900)\n20 FOR i=2 TO 30: IF NOT p(i) THEN FOR j=i*i TO 900 STEP i: LET p(j)=1: NEXT j\n30 NEXT i: GO TO 10',
  strings:
    '10 LET a$="a line that goes round "\n20 LET a$=a$(2 TO )+a$(1): PRINT AT 5,0;a$: GO TO 20',
  scrolling: '10 POKE 23692,0: PRINT INK RND*7;RND: GO TO 10',
  lines: '10 OVER 1: FOR x=0 TO 255: PLOT 0,0: DRAW x,175: NEXT x: GO TO 10',
  curves: typeIn('rosette').replace(/^120 .*/m, '120 GO TO 10'),
  'an action game': `${typeIn('catcher')}210 RUN`,
};

const begin = (listing) =>
  createSession({
    game: 'basic',
    seed: 'bench',
    options: { file: 'A.BAS' },
    disk: { 'A.BAS': Buffer.from(listing) },
  });

/** The difference between two lengths of run, so that starting Fuse does not count. */
async function fuseSpeed(listing, path) {
  const session = begin(listing);
  session.press('break');
  for (const key of [...'SAVE "a" LINE 1', 'Enter']) session.key(key);
  writeFileSync(path, session.disk()['A.TAP']);
  const msFor = async (frames) => {
    const start = performance.now();
    await runInFuse(path, frames);
    return performance.now() - start;
  };
  return ((TICKS / 5) * TICK_MS) / ((await msFor(1 + TICKS / 5)) - (await msFor(1)));
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  for (const [name, listing] of Object.entries(PROGRAMS)) {
    const ms = time(() => {
      const session = begin(listing);
      session.step(TICKS);
      if (session.view().waiting) throw new Error(`${name} stopped: ${session.view().report}`);
    });
    const speed = (TICKS * TICK_MS) / ms;
    report(`basic: ${name}, times as fast as the machine`, speed, { atLeast: 2000 });
    report(
      `basic: ${name}, times as fast as Fuse`,
      speed / (await fuseSpeed(listing, join(folder, 'a.tap'))),
    );
  }
  rmSync(folder, { recursive: true });
}
