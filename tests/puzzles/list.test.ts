import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOut, layOutRunningOn } from '../../src/puzzles/layout.ts';
import { inCapitals, plainLetters } from '../../src/puzzles/letters.ts';
import { readList, writeList } from '../../src/puzzles/list.ts';
import { rowsOf } from '../../src/puzzles/puzzle.ts';
import { anyWords, SEED } from './examples.ts';

const HEADING = { format: 'reels-and-wheels/list', version: 1, title: 'Semana 3' };
const FIESTA = { text: 'EL AÑO NUEVO', category: 'FIESTAS', clue: 'Empieza con doce uvas' };

const encoded = (text: string) => new TextEncoder().encode(text);
const fileOf = (puzzles, rest = {}) => encoded(JSON.stringify({ ...HEADING, puzzles, ...rest }));
const drawn = (text: string) => rowsOf((layOutRunningOn(text) ?? '').replaceAll(' ', '.'));

describe('letters', () => {
  test.each([
    ['¿cómo estás?', '¿CÓMO ESTÁS?', '¿COMO ESTAS?'],
    ['an\u0303o', 'AÑO', 'ANO'],
    ['Straße, STRAẞE', 'STRASSE, STRASSE', 'STRASSE, STRASSE'],
    ['Ærø, cœur', 'AERØ, COEUR', 'AERO, COEUR'],
    ['Łódź', 'ŁÓDŹ', 'LODZ'],
    ['İzmir ılık', 'İZMIR ILIK', 'IZMIR ILIK'],
    ['Tiếng Việt, Đà', 'TIẾNG VIỆT, ĐÀ', 'TIENG VIET, DA'],
    ['ọ̀rọ̀', 'ỌRỌ', 'ORO'],
    [' l’été\u00a0– «si»…\u200b', `L'ÉTÉ - "SI"...`, `L'ETE - "SI"...`],
  ])('%s is kept as %s, and called as %s', (typed, kept, called) => {
    expect(inCapitals(typed)).toBe(kept);
    expect(plainLetters(kept)).toBe(called);
  });
});

describe('a long word', () => {
  test('fills its row, and goes on from the start of the next', () => {
    expect(drawn('PHOTOSYNTHESIS').slice(1, 3)).toEqual(['PHOTOSYNTHESI', 'S............']);
    expect(drawn('DIE STRASSENBAHNHALTESTELLE IST DA')).toEqual([
      'DIE.STRASSENB',
      'AHNHALTESTELL',
      'E.IST.DA.....',
      '.............',
    ]);
  });

  test('may take all 52 squares, and no more', () => {
    expect(layOutRunningOn('A'.repeat(52))).toBe('A'.repeat(52));
    expect(layOutRunningOn('A'.repeat(53))).toBeUndefined();
  });

  test('is the only kind that is broken, and loses no letter', () => {
    const property = fc.property(anyWords, (text) => {
      const squares = layOutRunningOn(text);
      if (!/[^ -]{13}[^ ]/.test(text)) expect(squares).toBe(layOut(text));
      else if (squares) expect(squares.replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    });
    fc.assert(property, { ...SEED, numRuns: 2000 });
  });
});

describe('a list file', () => {
  test('is written as JSON, and read back', () => {
    const list = { title: 'Semana 3', puzzles: [FIESTA, { text: '¡OLÉ!' }] };
    const bytes = writeList(list);
    expect(JSON.parse(new TextDecoder().decode(bytes))).toEqual({ ...HEADING, ...list });
    expect(readList(bytes)).toEqual(list);
  });

  test('that was typed in Notepad reads as a clean one', () => {
    const puzzles = [
      { text: ' el an\u0303o  nuevo', category: 'Fiestas', clue: 'Empieza con\ndoce uvas ' },
      { text: 'sí', category: null, clue: '', level: 3 },
    ];
    const text = JSON.stringify({ puzzles, ...HEADING }, null, 2).replaceAll('\n', '\r\n');
    expect(readList(encoded(`\ufeff${text}`)).puzzles).toEqual([FIESTA, { text: 'SÍ' }]);
  });

  test('may be as long as the limits say', () => {
    const puzzle = { text: 'Ế'.repeat(52), category: 'Ế'.repeat(24), clue: '🍒'.repeat(100) };
    const list = { title: 'x'.repeat(60), puzzles: Array(2000).fill(puzzle) };
    expect(readList(writeList(list))).toEqual(list);
  });

  test.each([
    [new Uint8Array(), 'The file is empty.'],
    [new Uint8Array(5_000_000), 'the limit is 4 MB'],
    [fileOf([FIESTA]).slice(0, -5), 'cut short'],
    [Buffer.from(JSON.stringify({ ...HEADING, puzzles: [FIESTA] }), 'latin1'), 'UTF-8'],
    [encoded('["a"]'), 'not a list for this game'],
    [fileOf([FIESTA], { version: 2 }), 'newer version of this game (format 2)'],
    [fileOf('FIESTA'), 'its "puzzles" is not valid'],
    [fileOf([FIESTA, { text: 7 }]), 'puzzle 2 is not valid'],
    [fileOf([]), 'no puzzle'],
    [fileOf(Array(2001).fill(FIESTA)), 'this one has 2001'],
    [fileOf([FIESTA], { title: 'x'.repeat(61) }), 'title of more than 60'],
    [fileOf([FIESTA, { text: '1984' }]), 'Puzzle 2 has no letter.'],
    [fileOf([{ text: 'A_B' }]), 'Puzzle 1 has "_", which the board cannot show.'],
    [fileOf([{ text: 'ДА' }]), 'has "Д"'],
    [fileOf([{ text: 'WORD '.repeat(11) }]), 'does not fit'],
    [fileOf([{ text: 'A', category: 'x'.repeat(61) }]), 'category of more than 60'],
    [fileOf([{ text: 'A', clue: 'x'.repeat(301) }]), 'clue of more than 300'],
  ])('is refused with its cause: %#', (bytes, cause) => {
    expect(() => readList(bytes)).toThrow(cause);
  });

  test('spelling a text twice changes nothing more', () => {
    const property = fc.property(fc.string({ unit: 'binary', maxLength: 12 }), (text) => {
      expect(inCapitals(inCapitals(text))).toBe(inCapitals(text));
    });
    fc.assert(property, { ...SEED, numRuns: 2000 });
  });
});
