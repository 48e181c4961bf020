import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shorten } from '../../../src/puzzles/import/categories.ts';
import { cleanPuzzle, plain } from '../../../src/puzzles/import/cleaning.ts';
import { SEED } from '../examples.ts';

test.each([
  ['Crêpe à l’érable', "CREPE A L'ERABLE"],
  ['Cre\u0302pe', 'CREPE'],
  ['Straße, smørbrød, Œuvre', 'STRASSE, SMORBROD, OEUVRE'],
  ['“It´s ﬁne…”', `"IT'S FINE..."`],
  ['one\u00a0 two\u200b\tthr\u00adee\0', 'ONE TWO THREE'],
  ['stop – go—stop', 'STOP-GO-STOP'],
  ['12. 101 uses', '101 USES'],
  ['3.5 inch disk', '3.5 INCH DISK'],
  ['-ing words', '-ING WORDS'],
  ["'Tis true", "'TIS TRUE"],
  ["'=A1", '=A1'],
])('%j is cleaned to %j', (cell, text) => {
  expect(cleanPuzzle(cell)).toBe(text);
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
