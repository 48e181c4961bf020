/** The command's manners. What it writes is played in tests/fuse. */
import { existsSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { listingFor } from '../../src/games/slot/listing.ts';
import { slotTape } from '../../src/games/slot/tape.ts';
import { workspace } from '../support/command.ts';

const { run, path, remove } = workspace();
afterAll(remove);

test('tape writes the listing in ASCII, and replaces it only when forced', () => {
  const text = () => readFileSync(path('slot.bas'), 'latin1');
  expect(run('tape', '--out', 'slot.bas').stdout).toContain('a reconstruction');
  expect(text()).toMatch(/^10 .*RECONSTRUCTION[\n -~]*\n730 RUN\n$/);
  expect(run('tape', '--out', 'slot.bas', '--rules', 'fixed').status).toBe(2);
  expect(text()).toContain('\n420 IF X<>F OR X<=Y OR X<=Z THEN GO TO 40\n');
  run('tape', '--out', 'slot.bas', '--rules', 'fixed', '--force');
  expect(text()).toContain('\n420 IF X<>F THEN GO TO 40\n');
});

test('tape goes by the name’s ending, and refuses any but its two', () => {
  run('tape', '--out', 'SLOT.TAP');
  expect(new Uint8Array(readFileSync(path('SLOT.TAP')))).toEqual(slotTape(listingFor('original')));
  expect(run('tape', '--out', 'slot.p')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('must end in .bas or .tap'),
  });
  expect(existsSync(path('slot.p'))).toBe(false);
});
