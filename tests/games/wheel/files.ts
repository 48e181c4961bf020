import { writePuzzleFile } from '../../../src/puzzles/file.ts';

/** Its consonants are S, T, R, W and H, and it has no E, O or U. */
export const STRAW = "  IT'S THAT  " + '    STRAW    ';

export function fileOf(texts, descriptor = 'TEST') {
  const puzzles = Array.from({ length: 104 }, (_, index) => ({
    squares: texts[index % texts.length].padEnd(52),
    category: `KIND ${index % texts.length}`,
  }));
  return writePuzzleFile({ encoded: true, descriptor, puzzles });
}
