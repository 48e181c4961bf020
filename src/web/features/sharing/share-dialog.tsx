import type { VNode } from 'preact';
import { latestGameOf } from '../../../contests/latest-game.ts';
import type { Recording } from '../../../engine/recording.ts';
import type { Work } from '../../../engine/work.ts';
import { fragmentFor, LONGEST_LINK } from '../../../formats/link.ts';
import { queryOf } from '../../session/address.ts';
import { dayOf } from '../../session/calendar.ts';
import { isHomework } from '../../session/contest.ts';
import type { PlayController } from '../../session/play-controller.ts';
import { CopyBox } from '../../widgets/copy-box.tsx';
import { LocalOnly } from '../../widgets/local-only.tsx';
import { pageUrl } from '../../widgets/server.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { openExport } from '../export/open-export.tsx';
import { openResult } from '../results/result-dialog.tsx';
import { challengeOf, plainChallengeOf } from './challenge.ts';
import { Embedding } from './embed-code.tsx';
import { saveRecording } from './recording-file.ts';

/** What follows the page's address in each link: a query, a fragment or both. */
interface Shared {
  recording: Recording;
  /** There is none before the first move. */
  replay: string | undefined;
  challenge: string;
  /** The challenge's own recording, unless it has an address. */
  deal: Recording | undefined;
  embedded: string;
  hasResult: boolean;
}

/** Of homework there is only the result to share, since a replay would show its answers. */
export async function openShare(host: Host, playing: PlayController): Promise<void> {
  if (!isHomework(playing.run)) {
    const shared = await playing.slowly(sharing(playing));
    if (host.controller.peek() === playing)
      host.openDialog(<Share host={host} playing={playing} {...shared} />);
  } else if (playing.run.result()) await openResult(host, playing);
  else
    host.notes.add({
      words: 'There is a result to send once you finish, or press End to stop early.',
    });
}

function* sharing(playing: PlayController): Work<Shared> {
  const { recording, run, contestId, link } = playing;
  const [latest, daily] = [latestGameOf(run), dayOf(contestId)];
  // A daily game and a teacher's contest have addresses of their own.
  const address = daily
    ? queryOf({ game: run.game.id, daily })
    : link.fragment && playing.address();
  const deal = challengeOf(latest);
  const dealt = yield* fragmentFor(run.game, deal);
  return {
    recording,
    challenge: address ?? dealt,
    deal: address ? undefined : deal,
    embedded: address && !link.fragment ? address : (plainChallengeOf(latest) ?? dealt),
    // Toss-up's result is a table, and nobody's own.
    hasResult: latest.result() !== null && run.game.id !== 'toss-up',
    replay: recording.moves.length > 0 ? yield* fragmentFor(run.game, recording) : undefined,
  };
}

function Share({
  host,
  playing,
  ...shared
}: { host: Host; playing: PlayController } & Shared): VNode {
  const { recording, replay, challenge, deal, embedded, hasResult } = shared;
  const save = (saved: Recording) => (): void => host.attempt(() => saveRecording(host, saved));
  return (
    <Dialog title="Share this game" class="share">
      <LocalOnly onSave={save(recording)} />
      {hasResult && (
        <button class="primary" onClick={() => host.attempt(() => openResult(host, playing))}>
          Share your result…
        </button>
      )}
      {replay && (
        <SharedLink label="Replay link" to={replay} onSave={save(recording)}>
          Whoever opens it can watch your game so far, and take over at any point.
        </SharedLink>
      )}
      <SharedLink label="Challenge link" to={challenge} onSave={deal && save(deal)}>
        A friend starts from the beginning, with the same luck as you had.
      </SharedLink>
      <h3>Pictures</h3>
      <div class="actions">
        <button onClick={() => host.attempt(() => openExport(host, playing))}>
          Save video or picture…
        </button>
        <button disabled={!replay} onClick={() => host.attempt(() => host.watch(recording))}>
          Watch it
        </button>
      </div>
      <Embedding game={embedded} recording={replay} display={host.display.value} />
    </Dialog>
  );
}

function SharedLink({
  label,
  to,
  onSave,
  children,
}: {
  label: string;
  to: string;
  /** Takes the place of a link that is too long. */
  onSave: (() => void) | undefined;
  children: string;
}): VNode {
  const link = pageUrl() + to;
  return (
    <>
      <h3>{label}</h3>
      {link.length > LONGEST_LINK && onSave ? (
        <>
          <p>This game is too long for a link. Send it as a file instead.</p>
          <button onClick={onSave}>Save the file</button>
        </>
      ) : (
        <>
          <p>{children}</p>
          <CopyBox label={label} text={link} />
        </>
      )}
    </>
  );
}
