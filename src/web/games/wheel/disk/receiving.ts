/** What Wheel does with the files that were dropped on the page. */
import type { Note } from '../../../widgets/notice.tsx';
import type { Host } from '../../card.ts';
import { addFiles, type Added, type Picked } from './add-files.ts';
import { kindOf } from './sorting.ts';

/** Those for disk A: are put on it, and the lists of words are handed back. */
export async function receiveFiles(
  files: readonly File[],
  host: Host,
): Promise<{ notes: Note[]; found: Added['found']; wordLists: File[] }> {
  const [picked, wordLists, notes]: [Picked[], File[], Note[]] = [[], [], []];
  for (const file of files) {
    const kind = await kindOf(file);
    if (kind === 'words') wordLists.push(file);
    else if (kind === 'printout')
      notes.push({ words: `${file.name} is a printout, so there is nothing to open in it.` });
    else picked.push({ file, isSavedDisk: kind === 'saved disk' });
  }
  const { note, found } = await addFiles(host, picked);
  return { notes: note.words ? [note, ...notes] : notes, found, wordLists };
}
