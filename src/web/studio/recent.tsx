import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { checkRecording, type Recording } from '../../engine/recording.ts';
import { counted } from '../../engine/words.ts';
import { CARDS } from '../catalogue.ts';
import { saveRecording } from '../files.ts';
import { Dialog } from '../panels/dialog.tsx';
import { Notice } from '../panels/notice.tsx';
import { noticing } from '../state.ts';
import type { StoredSession } from '../storage/database.ts';
import { recordingOf, storedSessions } from '../storage/sessions.ts';
import { continueSession } from './resume.ts';
import './studio.css';
import { openLink, watch } from './watch.ts';

export function Recent({ onClose }: { onClose: () => void }): VNode {
  const sessions = useSignal<StoredSession[] | undefined>(undefined);
  const trouble = useSignal('');
  useEffect(() => {
    void storedSessions().then((all) => (sessions.value = all.filter(({ moves }) => moves > 0)));
  }, [sessions]);
  const attempt = (work: () => Promise<void>): void => void noticing(work, undefined, trouble);
  const load = async (session: StoredSession): Promise<Recording> =>
    checkRecording(await recordingOf(session));

  const footer = (
    <>
      <Notice text={trouble} />
      <input
        aria-label="Link to open"
        placeholder="Or paste a link, then Enter"
        onKeyDown={({ key, currentTarget }) =>
          key === 'Enter' && attempt(() => openLink(currentTarget.value).then(onClose))
        }
      />
    </>
  );
  return (
    <Dialog title="Recent games" class="recent" onClose={onClose} footer={footer}>
      {sessions.value?.length === 0 && <p>The games that you play will be listed here.</p>}
      {sessions.value?.map((session) => {
        const { id, heading, moves, outcome, savedAt } = session;
        return (
          <article key={id}>
            <div>
              <h3>
                {CARDS.find((card) => card.id === heading.game)?.title} <code>{heading.seed}</code>
              </h3>
              <p class="small-print">
                {new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })},{' '}
                {counted(moves, 'move')}: {outcome}
              </p>
            </div>
            <button onClick={() => attempt(() => continueSession(session).then(onClose))}>
              Continue
            </button>
            <button onClick={() => attempt(() => load(session).then(watch).then(onClose))}>
              Watch
            </button>
            <button onClick={() => attempt(() => load(session).then(saveRecording))}>Save</button>
          </article>
        );
      })}
    </Dialog>
  );
}
