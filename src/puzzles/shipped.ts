import general from '../../assets/puzzles/general.txt?raw';
import kids from '../../assets/puzzles/kids.txt?raw';
import retro from '../../assets/puzzles/retro.txt?raw';
import { writePuzzleFile } from './file.ts';
import { layOut } from './layout.ts';
import type { Puzzle } from './puzzle.ts';

let disk: Record<string, Uint8Array> | undefined;

/** The files on a new Disk A:. Every caller gets the same object, so copy before changing it. */
export function shippedDisk(): Record<string, Uint8Array> {
  return (disk ??= {
    'GENERAL.PUZ': fileOf(general, 'ALL SORTS', true),
    'KIDS.PUZ': fileOf(kids, 'FOR CHILDREN', true),
    'RETRO.PUZ': fileOf(retro, '8 AND 16 BIT', true),
    'KIDS.PZ': fileOf(kids, '', false),
  });
}

function fileOf(list: string, descriptor: string, encoded: boolean): Uint8Array {
  return writePuzzleFile({ encoded, descriptor, puzzles: puzzlesIn(list) });
}

/** Each paragraph is a category and a colon, then its puzzles. Recordings depend on their order. */
function puzzlesIn(list: string): Puzzle[] {
  const paragraphs = list.trim().toUpperCase().split('\n\n');
  return paragraphs.flatMap((paragraph) => {
    const [heading = '', ...texts] = paragraph.split('\n');
    return texts.map((text) => {
      const squares = layOut(text);
      if (squares === undefined) throw new RangeError(`${text} does not fit the board.`);
      return { squares, category: heading.replace(/:$/, '') };
    });
  });
}
