import type { VNode } from 'preact';
import type { Recording } from '../../../engine/recording.ts';
import { ALL_CARDS, variantOf } from '../../games/cards.ts';
import type { SessionKind, SessionRow } from '../../store/session-rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { openLink } from '../open-file/open-files.ts';
import { saveRecording } from '../sharing/recording-file.ts';
import './recent.css';

const KIND_WORDS: Record<SessionKind, string> = {
  own: '',
  'taken over': 'from a link or a recording',
  challenge: 'a challenge',
  contest: 'a contest',
  practice: 'practice',
};

export async function openRecent(host: Host): Promise<void> {
  const played = (await host.store.sessions.list()).filter(({ phase }) => phase !== 'fresh');
  const footer = (
    <input
      aria-label="Link to open"
      placeholder="Or paste a link, then Enter"
      onKeyDown={({ key, currentTarget }) =>
        key === 'Enter' && host.attempt(() => openLink(host, currentTarget.value))
      }
    />
  );
  host.openDialog(
    <Dialog key="recent" title="Recent games" class="recent" footer={footer}>
      {played.length === 0 && <p>The games that you play will be listed here.</p>}
      {played.map((session) => (
        <RecentGame key={session.id} host={host} session={session} />
      ))}
    </Dialog>,
  );
}

function RecentGame({ host, session }: { host: Host; session: SessionRow }): VNode {
  const { id, heading, kind, outcome, savedAt } = session;
  const card = ALL_CARDS.find((each) => each.id === heading.game);
  const title = [card?.title ?? heading.game, card && variantOf(card, heading.options)];
  const when = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  const withRecording = (work: (recording: Recording) => unknown): void =>
    host.attempt(async () => work(await host.store.sessions.recordingOf(id)));
  return (
    <article>
      <div>
        <h3>{title.filter(Boolean).join(', ')}</h3>
        <p>{outcome}</p>
        <p class="small-print">
          {[when, `seed ${heading.seed}`, KIND_WORDS[kind]].filter(Boolean).join(' · ')}
        </p>
      </div>
      <button onClick={() => host.attempt(() => host.resume(session))}>Continue</button>
      <button onClick={() => withRecording((recording) => host.watch(recording))}>Watch</button>
      <button onClick={() => withRecording((recording) => saveRecording(host, recording))}>
        Save
      </button>
    </article>
  );
}
