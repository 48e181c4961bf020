import { useEffect, useState } from 'preact/hooks';
import type { Report } from '../../../puzzles/import/report.ts';
import type { Job, News } from './worker.ts';

/** The last report stays while the next is being made, so that the preview does not flicker. */
export interface ImportState {
  report?: Report;
  refusal?: string;
  /** How far the worker has got, while it is working. */
  share?: number;
}

/** Long enough that typing a list does not start a worker at every key. */
const SETTLING_MS = 150;

export function useImport({ list, choices }: Job): ImportState {
  const [last, setLast] = useState<ImportState & { list?: Job['list']; wish?: string }>({});
  const wish = JSON.stringify(choices);
  const isEmpty = typeof list === 'string' && list.trim() === '';
  useEffect(() => {
    const hear = (news: ImportState): void =>
      setLast(({ report }) => ({ list, wish, ...('share' in news && { report }), ...news }));
    if (isEmpty) {
      hear({});
      return undefined;
    }
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<News>) => hear(data);
      worker.onerror = () =>
        hear({ refusal: 'The importer failed; refresh the page and try again.' });
      worker.postMessage({ list, choices } satisfies Job);
    }, SETTLING_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [list, wish]);
  if (isEmpty) return {};
  return last.list === list && last.wish === wish ? last : { report: last.report, share: 0 };
}
