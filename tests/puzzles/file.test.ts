import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/engine/errors.ts';
import { readPuzzleFile, writePuzzleFile } from '../../src/puzzles/file.ts';
import { anyPuzzle, puzzle, SEED } from './examples.ts';

const one = puzzle('TREE', 'MAPLE');
const full = Array(104).fill(one);
const plain = writePuzzleFile({ encoded: false, descriptor: 'WOODS', puzzles: full });
const encoded = writePuzzleFile({ encoded: true, descriptor: 'WOODS', puzzles: full });

describe('a puzzle file', () => {
  test('has the documented bytes', () => {
    const header = 'RWPUZZLE\x01\x00\x68\x00WOODS       '.padEnd(128, '\0');
    expect(Buffer.from(plain).toString('latin1')).toBe(
      header + `${one.squares}TREE        `.repeat(104),
    );
    expect(encoded).toHaveLength(6784);
    expect(encoded[9]).toBe(1);
    expect(encoded.slice(128)).toEqual(plain.slice(128).map((byte) => byte ^ 0xa5));
  });

  test('reads back as written', () => {
    const files = fc.oneof(
      fc.record({ encoded: fc.constant(false), puzzles: fc.array(anyPuzzle) }),
      fc.record({
        encoded: fc.boolean(),
        puzzles: fc.array(anyPuzzle, { minLength: 104, maxLength: 104 }),
      }),
    );
    const property = fc.property(files, fc.constantFrom('', 'TWELVE LONG!'), (file, descriptor) => {
      const written = { ...file, descriptor };
      expect(readPuzzleFile(writePuzzleFile(written))).toEqual(written);
    });
    fc.assert(property, { ...SEED, numRuns: 30 });
  });

  test.each([
    ['empty', new Uint8Array()],
    ['cut short in its header', plain.slice(0, 5)],
    ['cut short: it has 6783 of its 6784 bytes', plain.slice(0, -1)],
    ['damaged: it goes on', Uint8Array.of(...plain, 0)],
    ['damaged: its header', plain.with(10, 105)],
    ['damaged: its header', plain.with(9, 2)],
    ['damaged: its header', plain.with(100, 1)],
    ['damaged: its header', encoded.with(10, 103).slice(0, -64)],
    ['damaged: puzzle 2 has a character', plain.with(192, '_'.charCodeAt(0))],
    ['damaged: puzzle 1 has no letter', plain.slice().fill(32, 128, 180)],
    ['newer version', plain.with(8, 2)],
    ['crossword', Buffer.from('\x12\x34ACROSS&DOWN\0')],
    ['another program', Buffer.from('Dear Sir')],
  ])('is refused as "%s"', (cause, bytes) => {
    expect(() => readPuzzleFile(bytes)).toThrow(cause);
  });

  test('with any byte changed is read, or refused in a sentence that fits an alert', () => {
    const property = fc.property(fc.nat(300), fc.nat(255), (index, byte) => {
      try {
        readPuzzleFile(encoded.with(index, byte));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect((error as Error).message).toMatch(/^[ -~]{1,99}\.$/);
      }
    });
    fc.assert(property, { ...SEED, numRuns: 500 });
  });

  test.each([
    ['only 1 of the 104', { encoded: true }],
    ['not 105', { puzzles: [...full, one] }],
    ['descriptor', { descriptor: 'THIRTEEN LONG' }],
    ['no letter', { puzzles: [puzzle('YEAR', '1987')] }],
    ['too long a category', { puzzles: [puzzle('THIRTEEN LONG', 'ELM')] }],
    ['52 squares', { puzzles: [{ squares: 'ELM', category: '' }] }],
  ])('is not written if it could not be read: %s', (cause, change) => {
    const file = { encoded: false, descriptor: '', puzzles: [one], ...change };
    expect(() => writePuzzleFile(file)).toThrow(cause);
  });
});
