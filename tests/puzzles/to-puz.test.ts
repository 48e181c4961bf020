import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spelt } from '../../src/puzzles/list.ts';
import { toPuz } from '../../src/puzzles/to-puz.ts';
import { SEED } from './examples.ts';

const shortened = (category: string) =>
  toPuz([spelt({ text: 'oak', category })], 'PHRASE').kept[0].puzzle.category;

test('a list loses its accents, and what the ST cannot hold is dropped with a reason', () => {
  const texts = ['ÉTÉ', 'GROSS - KLEIN', 'ETE', '¿QUÉ?', 'INCOMPREHENSIBILITY'];
  const { kept, dropped } = toPuz(
    texts.map((text) => ({ text })),
    'PHRASE',
  );
  expect(kept.map(({ text, puzzle }) => `${puzzle.category}: ${text}`)).toEqual([
    'PHRASE: ETE',
    'PHRASE: GROSS-KLEIN',
  ]);
  expect(dropped.map(({ reason }) => reason)).toEqual([
    'It repeats an earlier puzzle.',
    'A .PUZ cannot show the character "¿".',
    'It does not fit a .PUZ: a word is longer than a row of 13 squares.',
  ]);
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
  expect(shortened(category)).toBe(short);
});

test('any category is made to fit its box', () => {
  const property = fc.property(
    fc.string({ unit: 'grapheme', maxLength: 40 }),
    fc.lorem(),
    (odd, words) => {
      expect(shortened(odd + words)).toMatch(/^[ -`{-~]{0,12}$/);
    },
  );
  fc.assert(property, { ...SEED, numRuns: 500 });
});
