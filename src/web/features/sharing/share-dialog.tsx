import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { latestGameOf } from '../../../contests/latest-game.ts';
import type { Game } from '../../../engine/game.ts';
import type { Recording } from '../../../engine/recording.ts';
import { linkTo, LONGEST_LINK } from '../../../formats/link.ts';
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

/** Of homework there is only the result to share, since a replay would show its answers. */
export async function openShare(host: Host, playing: PlayController): Promise<void> {
  if (!isHomework(playing.run)) host.openDialog(<Share host={host} playing={playing} />);
  else if (playing.run.result()) await openResult(host, playing);
  else
    host.notes.add({
      words: 'There is a result to send once you finish, or press End to stop early.',
    });
}

function Share({ host, playing }: { host: Host; playing: PlayController }): VNode {
  const { run, contestId, link } = playing;
  const { recording, challenge, embedded, hasResult } = useMemo(() => {
    const [latest, daily] = [latestGameOf(run), dayOf(contestId)];
    // A daily game and a teacher's contest have addresses of their own.
    const address = daily
      ? queryOf({ game: run.game.id, daily })
      : link.fragment && playing.address();
    return {
      recording: playing.recording,
      challenge: address ?? challengeOf(latest),
      embedded: address && !link.fragment ? address : plainChallengeOf(latest),
      // Toss-up's result is a table, and nobody's own.
      hasResult: latest.result() !== null && run.game.id !== 'toss-up',
    };
  }, [run]);
  const played = recording.moves.length > 0;
  return (
    <Dialog title="Share this game" class="share">
      <LocalOnly onSave={() => host.attempt(() => saveRecording(recording))} />
      {hasResult && (
        <button class="primary" onClick={() => host.attempt(() => openResult(host, playing))}>
          Share your result…
        </button>
      )}
      {played && (
        <SharedLink label="Replay link" game={run.game} to={recording}>
          Whoever opens it can watch your game so far, and take over at any point.
        </SharedLink>
      )}
      <SharedLink label="Challenge link" game={run.game} to={challenge}>
        A friend starts from the beginning, with the same luck as you had.
      </SharedLink>
      <h3>Pictures</h3>
      <div class="actions">
        <button onClick={() => host.attempt(() => openExport(host, playing))}>
          Save video or picture…
        </button>
        <button disabled={!played} onClick={() => host.attempt(() => host.watch(recording))}>
          Watch it
        </button>
      </div>
      <Embedding
        rules={run.game}
        game={embedded}
        recording={played ? recording : undefined}
        display={host.display.value}
      />
    </Dialog>
  );
}

function SharedLink({
  label,
  game,
  to,
  children,
}: {
  label: string;
  game: Game;
  /** A recording, or the query of an address. */
  to: Recording | string;
  children: string;
}): VNode {
  const link = useMemo(
    () => (typeof to === 'string' ? pageUrl() + to : linkTo(game, to, pageUrl())),
    [to, pageUrl()],
  );
  return (
    <>
      <h3>{label}</h3>
      {link.length > LONGEST_LINK && typeof to !== 'string' ? (
        <>
          <p>This game is too long for a link. Send it as a file instead.</p>
          <button onClick={() => void saveRecording(to)}>Save the file</button>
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
