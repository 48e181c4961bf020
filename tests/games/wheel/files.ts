import { writePuzzleFile } from '../../../src/puzzles/file.ts';
import { writeList } from '../../../src/puzzles/list.ts';

/** Its consonants are S, T, R, W and H, and it has no E, O or U. */
export const STRAW = "  IT'S THAT  " + '    STRAW    ';

export function fileOf(texts, descriptor = 'TEST') {
  const puzzles = Array.from({ length: 104 }, (_, index) => ({
    squares: texts[index % texts.length].padEnd(52),
    category: `KIND ${index % texts.length}`,
  }));
  return writePuzzleFile({ encoded: true, descriptor, puzzles });
}

/** Each puzzle is its text, or an object as in a list file. */
export function listOf(puzzles, title = 'Week 3') {
  return writeList({ title, puzzles: puzzles.map((each) => (each.text ? each : { text: each })) });
}

export const NEW_YEAR = {
  text: '¡Feliz año, señor Muñoz!',
  category: 'Fiestas y tradiciones',
  clue: '¿Qué se dice después de las doce uvas?',
};
