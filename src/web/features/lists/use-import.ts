import { useEffect, useState } from 'preact/hooks';
import type { Job, News } from './worker.ts';

/** The last report or question stays while the next is being made, so that the dialog does not flicker. */
export type ImportState = News;

/** Long enough that typing a list does not start a worker at every key. */
export const TYPING_DELAY_MS = 150;

export function useImport({ list, settings, beside }: Job, delay = 0): ImportState {
  const [last, setLast] = useState<{ news: News; list?: Job['list']; wish?: string }>({ news: {} });
  const wish = JSON.stringify(settings);
  const isEmpty = typeof list === 'string' && list.trim() === '';
  const stale = ({ report, question }: News, share = 0): News => ({ report, question, share });
  useEffect(() => {
    const hear = (news: News): void =>
      setLast((old) => ({
        list,
        wish,
        news: 'share' in news ? stale(old.news, news.share) : news,
      }));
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
      worker.postMessage({ list, settings, beside } satisfies Job);
    }, delay);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [list, wish]);
  if (isEmpty) return {};
  return last.list === list && last.wish === wish ? last.news : stale(last.news);
}
