/** Files for disk A:, and a tab to drop them on. */
import { readFileSync } from 'node:fs';
import { writeHighScores } from '../../src/games/wheel/high-scores.ts';
import { writePuzzleFile } from '../../src/puzzles/file.ts';
import { filledUp } from '../../src/puzzles/files.ts';
import { layOut } from '../../src/puzzles/layout.ts';
import { writeList } from '../../src/puzzles/list.ts';
import { openFiles } from '../../src/web/features/open-file/open-files.ts';
import { diskOf } from '../../src/web/games/wheel/disk.ts';
import { frozenPath } from '../released/frozen.js';
import { Browser } from './browser.ts';

export const text = (words) => new TextEncoder().encode(words);
export const released = (name, release = 'e419d6b') =>
  new Uint8Array(readFileSync(frozenPath(release, name)));
export const list = (title, word = 'año') => writeList({ title, puzzles: [{ text: word }] });
export const scores = (...pairs) =>
  writeHighScores(pairs.map(([name, total]) => ({ name, total })));

/** A .PZ and its .PUZ, whose first puzzle is the word. */
export function pair(word, descriptor = '') {
  const puzzles = [word, 'TWO', 'THREE', 'FOUR'].map((each) => ({
    squares: layOut(each),
    category: 'WORD',
  }));
  return [
    writePuzzleFile({ encoded: false, descriptor: '', puzzles }),
    writePuzzleFile({ encoded: true, descriptor, puzzles: filledUp(puzzles) }),
  ];
}

/** `files`, if given, are the whole of its disk. */
export async function tabWith(files, address = '') {
  const tab = await new Browser().open(address);
  const disk = diskOf(tab.store);
  await disk.change((shipped) => files ?? shipped);
  /** Gives what the page then says. */
  const drop = async (dropped) => {
    const all = Object.entries(dropped).map(([name, content]) => new File([content], name));
    await tab.do((app) => openFiles(app, all));
    return tab.app.notes.shown.value.findLast(({ topic }) => !topic)?.words;
  };
  const dialog = () => tab.app.dialog.value?.props.title ?? tab.app.dialog.value?.type.name;
  const lists = () => [...tab.store.lists.rows.values()].map(({ file }) => file).sort();
  return { tab, disk, drop, dialog, lists };
}
