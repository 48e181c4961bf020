/** Reads a list away from the page's own thread, since a long one takes seconds. */
import { InputError } from '../../../engine/errors.ts';
import { importBytes } from '../../../puzzles/import/bytes.ts';
import { LARGEST_LIST } from '../../../puzzles/import/limits.ts';
import { pastedCells } from '../../../puzzles/import/pasted-cells.ts';
import type { Question, Report, Settings } from '../../../puzzles/import/report.ts';
import { importText } from '../../../puzzles/import/text.ts';
import { readUpTo } from '../../widgets/upload.ts';

export interface Job {
  list: File | string;
  settings: Settings;
  /** The editor's column that text was pasted into, if it is not the puzzles'. */
  beside?: 'category' | 'clue';
}

export interface News {
  /** How far it has got, while it is working. */
  share?: number;
  report?: Report;
  question?: Question;
  refusal?: string;
  /** What was pasted beside the puzzles, row by row. */
  cells?: string[][];
}

const tell = (news: News): void => postMessage(news);

async function newsOf({ list, settings, beside }: Job): Promise<News> {
  const progress = (share: number): void => tell({ share });
  const cells = beside && typeof list === 'string' && pastedCells(list, beside);
  if (cells) return { cells };
  const outcome =
    typeof list === 'string'
      ? importText(list, settings, progress)
      : await importBytes(await readUpTo(list, LARGEST_LIST), settings, progress);
  return 'question' in outcome ? { question: outcome } : { report: outcome };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  newsOf(data).then(tell, (error: unknown) => {
    if (error instanceof InputError) tell({ refusal: error.message });
    else reportError(error);
  });
});
