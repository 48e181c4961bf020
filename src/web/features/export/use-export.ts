import { useEffect, useRef, useState } from 'preact/hooks';
import { errorMessageOf } from '../../../engine/errors.ts';
import { download } from '../../widgets/download.ts';
import { fileNameFor } from '../sharing/recording-file.ts';
import type { Choices, Plan } from './media.ts';
import { reporter, timeLeft } from './progress.ts';

export interface Export {
  /** What saving would make, or why it cannot, or what came of it. */
  words: string;
  isRefused: boolean;
  /** How much is done, while the file is being made. */
  share: number | undefined;
  /** How long that will take, in words. */
  wait: string;
  start: () => void;
  cancel: () => void;
}

/** Plans a file whenever the choices change, and makes it when asked. Unmounting cancels it. */
export function useExport(planFile: (choices: Choices) => Promise<Plan>, choices: Choices): Export {
  const [news, setNews] = useState({ words: '', isRefused: false });
  const [share, setShare] = useState<number>();
  const [wait, setWait] = useState('');
  const job = useRef<AbortController | undefined>(undefined);
  const cancel = (): void => job.current?.abort();
  useEffect(() => cancel, []);

  useEffect(() => {
    const outdated = new AbortController();
    let summary = '';
    void errorMessageOf(async () => ({ summary } = await planFile(choices))).then((refusal) => {
      if (!outdated.signal.aborted) setNews({ words: refusal ?? summary, isRefused: !!refusal });
    });
    return () => outdated.abort();
  }, [planFile, choices]);

  const save = async (signal: AbortSignal): Promise<string> => {
    const plan = await planFile(choices);
    signal.throwIfAborted();
    setNews({ words: plan.summary, isRefused: false });
    const begun = performance.now();
    const onProgress = (done: number): void => {
      setShare(done);
      setWait(timeLeft(done, performance.now() - begun));
    };
    const { parts, extension, type } = await plan.make(reporter(signal, onProgress));
    signal.throwIfAborted();
    const name = fileNameFor(choices.recording, extension);
    const file = new Blob(parts as BlobPart[]);
    download(name, [file], type);
    return `Saved ${name}, ${sizeInWords(file.size)}.`;
  };
  const start = async (): Promise<void> => {
    if (job.current) return;
    const { signal } = (job.current = new AbortController());
    setShare(0);
    try {
      let saved = '';
      const refusal = await errorMessageOf(async () => (saved = await save(signal)));
      setNews({ words: refusal ?? saved, isRefused: false });
    } catch (error) {
      if (error !== signal.reason) throw error;
    } finally {
      job.current = undefined;
      setShare(undefined);
      setWait('');
    }
  };
  return { ...news, share, wait, start: () => void start(), cancel };
}

function sizeInWords(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
