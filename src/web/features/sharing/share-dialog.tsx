import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../../engine/game.ts';
import type { Recording } from '../../../engine/recording.ts';
import { linkTo, LONGEST_LINK } from '../../../formats/link.ts';
import { dayOf } from '../../session/calendar.ts';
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

export function openShare(host: Host, playing: PlayController): void {
  host.openDialog(<Share host={host} playing={playing} />);
}

function Share({ host, playing }: { host: Host; playing: PlayController }): VNode {
  const { run, contestId, link } = playing;
  const { recording, challenge, embedded } = useMemo(() => {
    // A daily game and a teacher's contest have addresses of their own.
    const address = (dayOf(contestId) ?? link.fragment) && playing.address();
    return {
      recording: playing.recording,
      challenge: address ?? challengeOf(run),
      embedded: address && !link.fragment ? address : plainChallengeOf(run),
    };
  }, [run]);
  const played = recording.moves.length > 0;
  return (
    <Dialog title="Share this game" class="share">
      <LocalOnly onSave={() => host.attempt(() => saveRecording(recording))} />
      {run.result() && (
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
