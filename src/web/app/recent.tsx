import type { VNode } from 'preact';
import { CARDS } from '../games/list.ts';
import { phaseOf, type SessionRow } from '../store/session-rows.ts';
import { Dialog } from '../widgets/dialog.tsx';
import { useNotice } from '../widgets/notice.tsx';
import type { App } from './app.ts';
import { openLink, saveRecording } from './files.ts';
import './recent.css';

export function Recent({ app, sessions }: { app: App; sessions: readonly SessionRow[] }): VNode {
  const { navigation, store, closeDialog } = app;
  const { notice, attempt } = useNotice();
  const played = sessions.filter((session) => phaseOf(session) !== 'fresh');
  const leaveFor = (work: () => Promise<void>): void => attempt(() => work().then(closeDialog));
  // Several links open a dialog of their own.
  const closeOwn = (): void => void (app.dialog.peek()?.type === Recent && closeDialog());
  const footer = (
    <>
      {notice}
      <input
        aria-label="Link to open"
        placeholder="Or paste a link, then Enter"
        onKeyDown={({ key, currentTarget }) =>
          key === 'Enter' && attempt(() => openLink(app, currentTarget.value).then(closeOwn))
        }
      />
    </>
  );
  return (
    <Dialog title="Recent games" class="recent" onClose={closeDialog} footer={footer}>
      {played.length === 0 && <p>The games that you play will be listed here.</p>}
      {played.map((session) => {
        const { id, heading, borrowed, contest, outcome, savedAt } = session;
        const when = new Date(savedAt).toLocaleString([], {
          dateStyle: 'medium',
          timeStyle: 'short',
        });
        return (
          <article key={id}>
            <div>
              <h3>{CARDS.find((card) => card.id === heading.game)?.title ?? heading.game}</h3>
              <p>{outcome}</p>
              <p class="small-print">
                {when} · seed {heading.seed}
                {contest ? ' · a contest' : borrowed && ' · from a link or a recording'}
              </p>
            </div>
            <button onClick={() => leaveFor(() => navigation.continue(session))}>Continue</button>
            <button
              onClick={() =>
                leaveFor(async () => navigation.watch(await store.sessions.recordingOf(id)))
              }
            >
              Watch
            </button>
            <button
              onClick={() =>
                attempt(async () => saveRecording(await store.sessions.recordingOf(id)))
              }
            >
              Save
            </button>
          </article>
        );
      })}
    </Dialog>
  );
}
