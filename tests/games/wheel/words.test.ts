import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardInWords, placeInWords } from '../../../src/games/wheel/words.ts';
import { layOut } from '../../../src/puzzles/layout.ts';

const boardOf = (...rows) => rows.map((row) => row.padEnd(13)).join('');

test.each([
  [['', ' ___ _'], ['Row 2: 3 letters, all blank; 1 letter, blank.']],
  [['TH*_ IS'], ['Row 1: 4 letters, T, H, 2 blanks; 2 letters, IS.']],
  [
    ['R & _', '', '', '_-R__!'],
    [
      'Row 1: 1 letter, R; ampersand; 1 letter, blank.',
      'Row 4: 4 letters, blank, hyphen, R, 2 blanks, exclamation mark.',
    ],
  ],
])('the board %j is read row by row', (rows, expected) => {
  expect(boardInWords(boardOf(...rows))).toEqual(expected);
});

test.each([
  [['ON TH*_'], 'Word 2, letter 3, after T H'],
  [['*_'], 'Word 1, letter 1'],
  [["IT'*"], 'Word 1, letter 3, after I T apostrophe'],
  [['THIRTEENCHARS', '*_'], 'Word 2, letter 1'],
])('the square asked for in %j is placed by its word', (rows, expected) => {
  const board = boardOf(...rows);
  expect(placeInWords(board, board.indexOf('*'))).toBe(expected);
});

test('the words give the lengths of any puzzle’s words, and the place of each of its letters', () => {
  const puzzles = fc.array(fc.stringMatching(/^[A-Z]{1,13}$/), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(puzzles, (words) => {
      const squares = [...layOut(words.join(' '))];
      const hidden = squares.join('').replace(/[A-Z]/g, '_');
      const lengths = boardInWords(hidden)
        .join()
        .match(/\d+(?= letter)/g);
      expect(lengths.map(Number)).toEqual(words.map(({ length }) => length));
      squares.forEach((shown, square) => {
        if (shown === ' ') return;
        const [word, letter] = placeInWords(hidden, square).match(/\d+/g);
        expect(words[word - 1][letter - 1]).toBe(shown);
      });
    }),
    { seed: 1988 },
  );
});
