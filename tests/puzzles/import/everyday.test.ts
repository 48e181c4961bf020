import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Shape } from '../../../src/puzzles/import/report.ts';
import { importText } from '../../../src/puzzles/import/text.ts';
import { found } from './lists.ts';

/** Each has a name after `===`, the list, its shape after `-->`, and its puzzles. */
const LISTS = readFileSync(new URL('everyday-lists.txt', import.meta.url), 'utf8')
  .split(/^=== /m)
  .slice(1)
  .map((each) => /^(.*?)\n(.*?)^--> (\w+)\n(.*)/ms.exec(each)!.slice(1));

test.each(LISTS)('%s', (_, text, shape, puzzles) => {
  for (const chosen of [undefined, shape as Shape]) {
    const report = importText(text, { as: 'list', shape: chosen });
    expect(report.shape).toBe(shape);
    expect(
      report.puzzles.map(({ category, text, clue }) =>
        [category, text, clue].filter(Boolean).join(' / '),
      ),
    ).toEqual(puzzles.trim().split('\n'));
  }
});

test.each([
  ['Question,A,B,Answer\nWho purrs?,Cat,Dog,A\nWho barks?,Cat,Dog,B', 'or only a letter'],
  ['polar_bear\nsea_lion\notter', 'Most of the list gave no puzzle'],
  ['Questions\n1. Who purrs?\n2. Who barks?\nAnswers\n1. Cat\n2. Dog', 'may be clues'],
  ['[{"category": "Place", "answer": ["THE NORTH", "POLE"]}]', 'may be part of one'],
  ['[{"x": "Oak", "y": "Wren"}, {"x": "Elm", "y": "Robin"}]', 'may be column 1 and not 2'],
  ['Word,Clue,Word,Clue\ncat,purrs,oak,has acorns', 'Only one of the columns named "Word"'],
  ['Puzzle, Category\nElm, Tree\nOslo, Norway, Place', 'Line 3 has too many cells'],
  ['Hint, Answer\nTall, with acorns, Oak\nSmall, Wren', 'Line 2 has too many cells'],
  ['Hund -> dog\nKatze -> cat\nHaus -> house', 'may be rows'],
])('%j has the warning %j', (text, warning) => {
  expect(importText(text, { as: 'list' }).warnings.join(' ')).toContain(warning);
});

test.each([
  ['Actual\nAnswer\nQuestion\nBreath\nDecide\nIsland', '\n'],
  ['Term,Dog,Century,Breath,Question,Total', ','],
  ['Busy,Early,Heart,Learn,Often\nAnswer,Build,Question,Earth,Guard', /[,\n]/],
  ['Mission: Impossible, Jaws, Frozen, Up', ', '],
  ['WALL-E\nJaws\nFrozen\nE.T.\nAlien\nUp', '\n'],
])('in %j, nothing is taken for a header, a label or a heading', (text, gap) => {
  expect(found(importText(text))).toEqual(
    text.split(gap).map((each) => `PHRASE: ${each.toUpperCase()}`),
  );
});

test.each([
  ['Film,Clue\nTree,English oak\nFilm,Jaws', ['FILM: CLUE', 'TREE: ENGLISH OAK', 'FILM: JAWS']],
  [
    'jaws\tfilm\nup\tfilm\nbig\tfilm\nelm\ttree\nski\twho?',
    ['FILM: JAWS', 'FILM: UP', 'FILM: BIG', 'TREE: ELM', 'WHO?: SKI'],
  ],
  ['[{"text": "Oak", "type": "Tree", "description": "It has acorns"}]', ['TREE: OAK']],
  [
    '1.Jaws\n2.101 uses\n3.Up\n4.Alien\n5.Big',
    ['JAWS', '101 USES', 'UP', 'ALIEN', 'BIG'].map((text) => `PHRASE: ${text}`),
  ],
  [
    `oak\tit has acorns\nelm\ttall\nash\tit has keys\nyew\t${'very '.repeat(12)}old`,
    ['PHRASE: OAK', 'PHRASE: ELM', 'PHRASE: ASH', 'PHRASE: YEW'],
  ],
])('a .PUZ from %j', (text, puzzles) => {
  expect(found(importText(text))).toEqual(puzzles);
});
