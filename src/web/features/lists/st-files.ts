import { counted } from '../../../engine/words.ts';
import { filesFor } from '../../../puzzles/files.ts';
import { spelt } from '../../../puzzles/list.ts';
import { toPuz } from '../../../puzzles/to-puz.ts';
import { playablePart } from '../../games/wheel/lists.ts';
import type { StoredDisk } from '../../store/disk.ts';
import type { StoredList } from '../../store/rows.ts';
import { adding } from '../disk/changes.ts';

/** Puts a list on the disk as the files that the ST's utilities read, and says what they lack. */
export async function addStFiles(disk: StoredDisk, list: StoredList): Promise<string> {
  const { kept, dropped } = toPuz(playablePart(list).puzzles.map(spelt), 'PHRASE');
  const puzzles = kept.map(({ puzzle }) => puzzle);
  if (puzzles.length === 0) return 'None of its puzzles fits the ST’s files.';
  const { files, notes } = filesFor(puzzles, list.file);
  await disk.change(adding(files));
  const lost = dropped.length > 0 ? ` ${counted(dropped.length, 'puzzle')} did not fit.` : '';
  const made = `${Object.keys(files).join(', ')}: on disk A:, without accents or clues.${lost}`;
  return [made, ...notes].join(' ');
}
