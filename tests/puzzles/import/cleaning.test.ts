import { expect, test } from 'vitest';
import { brief, imported, offered } from './lists.ts';

test.each([
  ['Crêpe à l’érable', "CRÊPE À L'ÉRABLE"],
  ['Cre\u0302pe', 'CRÊPE'],
  ['Straße, smørbrød, Œuvre', 'STRASSE, SMØRBRØD, OEUVRE'],
  ['“It´s ﬁne…”', `"IT'S FINE..."`],
  ['one\u00a0 two\u200b\tthr\u00adee\0', 'ONE TWO THREE'],
  ['stop – go—stop', 'STOP - GO-STOP'],
  ['\x1b[32moak\x1b[0m', 'OAK'],
  ['1. 101 uses', '101 USES'],
  ['3.5 inch disk', '3.5 INCH DISK'],
  ['-ing words', '-ING WORDS'],
  ["'Tis true", "'TIS TRUE"],
  ["'=A1", '=A1'],
])('%j is cleaned to %j', (cell, text) => {
  expect(imported(`${cell}${' '.repeat(20)}`, { shape: 'lines' }).puzzles).toMatchObject([
    { text },
  ]);
});

test('a half and a square are not other numbers', () => {
  expect(
    imported('1½ cups\nE = mc²', { shape: 'lines', header: false }).skipped.map(
      ({ reason }) => reason,
    ),
  ).toEqual([expect.stringContaining('"½"'), expect.stringContaining('"²"')]);
});

test.each([
  ['7. oak\n8. 101 uses\n10. elm', ['OAK', '101 USES', 'ELM']],
  ['1. oak\n1. elm', ['OAK', 'ELM']],
  ['1 oak\n2 elm\n3 ash', ['OAK', 'ELM', 'ASH']],
  ['a) oak\nb) elm\nc) ash', ['OAK', 'ELM', 'ASH']],
  ['1. Mai\n3. Oktober\n24. Dezember', ['1. MAI', '3. OKTOBER', '24. DEZEMBER']],
  ['7 seas\n3 bears\n12 months', ['7 SEAS', '3 BEARS', '12 MONTHS']],
])('the numbers in %j go only if they number the list', (list, texts) => {
  expect(offered(list)).toContainEqual(texts);
});

test.each([
  ['commas', 'Word,Clue\n<b>crêpe</b>,"Thin &amp; flat,<br/>from <i>Brittany</i>"'],
  [
    'tabs',
    'Word\tClue\n**cr&ecirc;pe** [sound:a.mp3]\t<div>Thin &#38; flat, from {{c1::Brittany}}</div>',
  ],
  ['JSON', '[{"word": "<SPAN class=a>crêpe</SPAN>", "clue": "Thin &amp; flat, from *Brittany*"}]'],
])('markup goes from a list with %s', (_, text) => {
  const report = imported(text);
  expect(brief(report)).toEqual(['CRÊPE / Thin & flat, from Brittany']);
  expect(report.changed).toHaveLength(2);
});

test('signs of less and more are not taken for a tag', () => {
  expect(brief(imported('Word,Clue\nbetween,x <b and c> d'))).toEqual(['BETWEEN / x <b and c> d']);
});
