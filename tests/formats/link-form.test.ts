/** Links open for ever. If one of these fails, a change has broken those that people have sent. */
import { expect, test } from 'vitest';
import { readLink, readListLink } from '../../src/formats/link.ts';
import { findGame } from '../../src/games/find.ts';
import { replay } from '../../src/index.ts';

const LIST_LINK = '#l=Rw11114qVqyhL3fGj3ek9VERKPrihGntjiG3jv4fxuAWMWA3n';
const LIST = {
  title: 'Week 3',
  puzzles: [{ text: 'AÑO', clue: 'Twelve months' }, { text: 'CAT' }],
};

test('a list opens', () => {
  expect(readListLink(LIST_LINK)).toEqual(LIST);
});

test.each([
  [
    'a daily puzzle',
    '#r=Rw11119gtxi9iVds23DbspE521obccRhfZegAnMTTv9ttLabSGX8dvSkabSeP1xMWWDsbbYv651EGTHVjpHoZXc9g6EYi3ZwL311SQtha9kG',
    '58d2865fe22c',
    1650,
  ],
  [
    'daily spins',
    '#r=Rw11117mdpnEca7Mvj7HGyQg9UR47RYTYghGK4DCXpQJ6Y8EJxvh4itrxNbjniMJD63x8yzpv6Fd7uy2EZUv8',
    '1cffdf2548f3',
    310,
  ],
  [
    'a named list, with a hold',
    '#r=Rw1111CWUcWkCVdrzQnLGyTv7AA5pEXrzEvFw6U2bFMBW4PXT5mxkEHVFNupRDn7PsqfN3N1VmTD4fNXy6xYmnvgSvZjZRZRCruLuZyXEfLmrRBjByW8LuBHSbDHSHukecQob11aDTJFqMD',
    '6ea8de87b54f',
    1000,
  ],
])('%s opens', async (_, link, id, score) => {
  const findList = (fingerprint) => (fingerprint === '1dc6d352119d7878' ? LIST : undefined);
  const recording = await readLink(link, findGame, findList);
  expect(recording).toMatchObject({ id, name: 'Zoë' });
  expect(replay(recording).result().score).toBe(score);
});
