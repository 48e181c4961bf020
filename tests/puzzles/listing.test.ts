import { expect, test } from 'vitest';
import { listingOf } from '../../src/puzzles/listing.ts';
import { puzzle } from './examples.ts';

test('a listing has number, category and text in columns', () => {
  expect(listingOf([puzzle('TREE', 'MAPLE'), puzzle('FOOD & DRINK', 'HOT CROSS BUNS')])).toEqual([
    '  1  TREE          MAPLE',
    '  2  FOOD & DRINK  HOT CROSS BUNS',
  ]);
});
