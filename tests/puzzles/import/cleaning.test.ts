import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shorten } from '../../../src/puzzles/import/categories.ts';
import { plain } from '../../../src/puzzles/import/cleaning.ts';
import { importText } from '../../../src/puzzles/import/text.ts';
import { SEED } from '../examples.ts';

test.each([
  ['Crêpe à l’érable', "CREPE A L'ERABLE"],
  ['Cre\u0302pe', 'CREPE'],
  ['Straße, smørbrød, Œuvre', 'STRASSE, SMORBROD, OEUVRE'],
  ['“It´s ﬁne…”', `"IT'S FINE..."`],
  ['one\u00a0 two\u200b\tthr\u00adee\0', 'ONE TWO THREE'],
  ['stop – go—stop', 'STOP-GO-STOP'],
  ['1. 101 uses', '101 USES'],
  ['12. Nacht', '12. NACHT'],
  ['3.5 inch disk', '3.5 INCH DISK'],
  ['-ing words', '-ING WORDS'],
  ["'Tis true", "'TIS TRUE"],
  ["'=A1", '=A1'],
])('%j is cleaned to %j', (cell, text) => {
  expect(importText(`${cell}${' '.repeat(20)}`, { shape: 'lines' }).puzzles).toMatchObject([
    { text },
  ]);
});

test.each(['puz', 'list'] as const)('a half and a square are not other numbers in a %s', (as) => {
  expect(importText('1½ cups\nE = mc²', { as }).skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('"½"'),
    expect.stringContaining('"²"'),
  ]);
});

test.each([
  ['7. oak\n8. 101 uses\n10. elm', ['OAK', '101 USES', 'ELM']],
  ['1. oak\n1. elm', ['OAK', 'ELM']],
  ['1 oak\n2 elm\n3 ash', ['OAK', 'ELM', 'ASH']],
  ['a) oak\nb) elm\nc) ash', ['OAK', 'ELM', 'ASH']],
  ['1. Mai\n3. Oktober\n24. Dezember', ['1. MAI', '3. OKTOBER', '24. DEZEMBER']],
  ['7 seas\n3 bears\n12 months', ['7 SEAS', '3 BEARS', '12 MONTHS']],
])('the numbers in %j go only if they number the list', (list, texts) => {
  expect(importText(list).puzzles.map(({ text }) => text)).toEqual(texts);
});

test.each([
  ['CAT AND DOG', 'CAT AND DOG'],
  ['FISH AND CHIPS', 'FISH & CHIPS'],
  ['BEFORE AND AFTER', 'BEFORE/AFTER'],
  ['WHAT ARE YOU DOING?', 'ACTIVITY'],
  ['FICTIONAL CHARACTER', 'CHARACTER'],
  ['KINGS OF THE ROAD', 'KINGS'],
  ['RIVERS AND MOUNTAINS', 'RIVERS'],
  ['SCIENCE, NATURE', 'SCIENCE'],
  ['GARDEN BIRDS IN WINTER', 'GARDEN BIRDS'],
  ['THE MEDITERRANEAN', 'MEDITERRANEA'],
  ['PETS 🐕', 'PETS'],
])('the category %j becomes %j', (category, short) => {
  expect(shorten(category)).toBe(short);
});

test('any category is made to fit its box', () => {
  const property = fc.property(
    fc.string({ unit: 'grapheme', maxLength: 40 }),
    fc.lorem(),
    (odd, words) => {
      expect(shorten(plain(odd + words))).toMatch(/^[ -`{-~]{0,12}$/);
    },
  );
  fc.assert(property, { ...SEED, numRuns: 500 });
});
