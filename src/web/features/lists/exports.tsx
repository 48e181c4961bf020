/** A list on its way out: on paper, as a spreadsheet's file, or as the ST's own files. */
import { listAsCsv } from '../../../puzzles/csv.ts';
import type { List } from '../../../puzzles/list.ts';
import { download } from '../../widgets/download.ts';
import { printOnly } from '../../widgets/print.tsx';
import { titleOf } from './library.ts';

const LONGEST_NAME = 48;

/** Only such letters and digits of the title as any file system takes. */
export function fileNameOf(list: Pick<List, 'title'>, extension: string): string {
  const words = list.title.match(/[\p{L}\p{N}]+/gu) ?? ['list'];
  return `${Array.from(words.join('-')).slice(0, LONGEST_NAME).join('')}.${extension}`;
}

export function downloadCsv(list: List): void {
  download(fileNameOf(list, 'csv'), [listAsCsv(list)], 'text/csv');
}

/** With the answers hidden it is a worksheet, with a line to write each letter on. */
export function printList(list: List, hidden: boolean): void {
  const has = (field: 'category' | 'clue'): boolean => list.puzzles.some((each) => each[field]);
  const [hasCategories, hasClues] = [has('category'), has('clue')];
  printOnly(
    <section class="list-sheet">
      <h1>{titleOf(list)}</h1>
      <table>
        {list.puzzles.map(({ text, category, clue }, index) => (
          <tr key={index}>
            <td>{index + 1}.</td>
            <th class={hidden ? 'blanks' : ''}>{hidden ? text.replace(/\p{L}/gu, '_') : text}</th>
            {hasCategories && <td>{category}</td>}
            {hasClues && <td>{clue}</td>}
          </tr>
        ))}
      </table>
    </section>,
  );
}
