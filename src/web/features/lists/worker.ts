/** Reads a list away from the page's own thread, since a long one takes seconds. */
import { InputError } from '../../../engine/errors.ts';
import { importBytes } from '../../../puzzles/import/bytes.ts';
import { LARGEST_LIST } from '../../../puzzles/import/limits.ts';
import type { Choices, Report } from '../../../puzzles/import/report.ts';
import { importText } from '../../../puzzles/import/text.ts';
import { readUpTo } from '../../widgets/upload.ts';

export interface Job {
  list: File | string;
  choices: Choices;
}

export type News = { share: number } | { report: Report } | { refusal: string };

const tell = (news: News): void => postMessage(news);

async function work({ list, choices: chosen }: Job): Promise<void> {
  const choices: Choices = { ...chosen, as: 'list' };
  const progress = (share: number): void => tell({ share });
  try {
    const report =
      typeof list === 'string'
        ? importText(list, choices, progress)
        : await importBytes(await readUpTo(list, LARGEST_LIST), choices, progress);
    tell({ report });
  } catch (error) {
    if (error instanceof InputError) tell({ refusal: error.message });
    else reportError(error);
  }
}

addEventListener('message', ({ data }: MessageEvent<Job>) => void work(data));
