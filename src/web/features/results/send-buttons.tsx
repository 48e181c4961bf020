import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { copy, messageOf, send, type Played, type Scored } from '../../session/result-message.ts';
import { LocalOnly } from '../../widgets/local-only.tsx';
import { pageUrl } from '../../widgets/server.ts';
import type { Host } from '../host.ts';
import { saveRecording } from '../sharing/recording-file.ts';

interface SendProps {
  host: Host;
  label: string;
  isPrimary?: boolean;
  played: () => Played | Promise<Played>;
  /** Nothing, if they cannot be sent yet. It then tells the user why. */
  results: () => readonly Scored[] | undefined;
}

/** Some systems' share sheets have no Copy, so wherever there is a sheet there is a Copy beside it. */
export function SendButtons({ host, label, isPrimary, played, results }: SendProps): VNode {
  const [uncopied, setUncopied] = useState<string>();
  const [sent, setSent] = useState<readonly Scored[]>();
  const sendBy = async (way: typeof send): Promise<void> => {
    const all = results();
    if (!all) return;
    const game = await played();
    const messages = all.map((each) => messageOf(game, each, pageUrl()));
    if (messages.includes(undefined)) {
      await saveAll(host, all);
      host.notes.add({
        words: 'This game is too long for a link, so it is saved as a file to send.',
      });
      return;
    }
    const text = messages.join('\n\n');
    const outcome = await way(text);
    if (outcome === 'copied') host.notes.add({ words: 'Copied. Paste it into a chat.' });
    setSent(all);
    setUncopied(outcome === 'failed' ? text : undefined);
  };
  return (
    <>
      {sent && <LocalOnly onSave={() => host.attempt(() => saveAll(host, sent))} />}
      {uncopied && (
        <textarea readOnly rows={4} aria-label="Your result, to copy" value={uncopied} />
      )}
      <button
        class={isPrimary ? 'primary' : ''}
        autofocus={isPrimary}
        onClick={() => host.attempt(() => sendBy(send))}
      >
        {label}
      </button>
      {'share' in navigator && (
        <button onClick={() => host.attempt(() => sendBy(copy))}>Copy</button>
      )}
    </>
  );
}

async function saveAll(host: Host, results: readonly Scored[]): Promise<void> {
  for (const { recording, finish } of results)
    await saveRecording(host, { ...recording, name: finish.name });
}
