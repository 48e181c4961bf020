import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importText } from '../../../src/puzzles/import/text.ts';
import { brief, imported, offered, reportsOf } from './lists.ts';

/** Each has a name after `===`, the list, `sure` or `ask` after `-->`, and its puzzles. */
const LISTS = readFileSync(new URL('everyday-lists.txt', import.meta.url), 'utf8')
  .split(/^=== /m)
  .slice(1)
  .map((each) => /^(.*?)\n(.*?)^--> (\w+)\n(.*)/ms.exec(each)!.slice(1));

test.each(LISTS)('%s', (_, text, way, lines) => {
  const puzzles = lines.trim().split('\n');
  const outcome = importText(text);
  if (!('question' in outcome)) {
    expect(['sure', brief(outcome)]).toEqual([way, puzzles]);
    return;
  }
  expect([way, outcome.choices.length <= 6]).toEqual(['ask', true]);
  const answered = outcome.choices.map(({ settings }) => brief(imported(text, settings)));
  expect(answered).toContainEqual(puzzles);
  expect(outcome.choices.map(brief)).toEqual(answered.map((each) => each.slice(0, 3)));
});

test.each([
  ['Actual\nAnswer\nQuestion\nBreath\nDecide\nIsland', '\n'],
  ['Term,Dog,Century,Breath,Question,Total', ','],
  ['Busy,Early,Heart,Learn,Often\nAnswer,Build,Question,Earth,Guard', /[,\n]/],
  ['Mission: Impossible, Jaws, Frozen, Up', ', '],
  ['WALL-E\nJaws\nFrozen\nE.T.\nAlien\nUp', '\n'],
])('in %j, nothing is taken unasked for a header, a label or a heading', (text, gap) => {
  expect(offered(text)).toContainEqual(text.toUpperCase().split(gap));
});

test('answers that are letters of choices that it lacks are asked about', () => {
  expect(reportsOf('Question,Answer\nWho purrs?,A\nWho barks?,B').length).toBeGreaterThan(1);
});

test('a table with only categories is asked about', () => {
  expect(importText('No,Topic\n1,Trees\n2,Birds\n3,Fish')).toHaveProperty('question');
});

test('a quiz skips a question with two right answers, or none', () => {
  const report = imported(
    'Question,A,B,Correct\nPurrs?,Cat,Dog,A\nPets?,Cat,Dog,"A,B"\nHoots?,Cat,Dog,D',
  );
  expect([brief(report), report.skipped.map(({ reason }) => reason)]).toEqual([
    ['CAT / Purrs?'],
    Array(2).fill('Its answer is not one of its choices.'),
  ]);
});
