import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../../engine/game.ts';
import type { Recording } from '../../../engine/recording.ts';
import { linkTo, LONGEST_LINK } from '../../../formats/link.ts';
import { CopyBox, pageUrl } from '../../widgets/copy-box.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { useNotice } from '../../widgets/notice.tsx';
import { addressOf, entryFor } from '../address.ts';
import type { App } from '../app.ts';
import { openResult } from '../contests/following.ts';
import { dayOf } from '../contests/today.ts';
import { saveRecording } from '../files.ts';
import type { Playing } from '../showing.ts';
import { challengeOf } from './challenge.ts';
import { Embedding } from './embedding.tsx';
import { SaveButton } from './save-button.tsx';
import './studio.css';

export function Share({ app, playing }: { app: App; playing: Playing }): VNode {
  const { run, origin } = playing.journal;
  const daily = dayOf(origin.contest);
  const { notice, attempt } = useNotice();
  const [recording, challenge] = useMemo(
    () => [run.recording(), daily ? addressOf({ game: run.game.id, daily }) : challengeOf(run)],
    [run],
  );
  const played = recording.moves.length > 0;
  return (
    <Dialog title="Share this game" class="share" onClose={app.closeDialog} footer={notice}>
      {run.result() && (
        <button class="primary" onClick={() => attempt(() => openResult(app, playing))}>
          Share your result…
        </button>
      )}
      {played && (
        <SharedLink label="Replay link" game={run.game} to={recording}>
          Whoever opens it can watch your game so far, and take over at any point.
        </SharedLink>
      )}
      <SharedLink
        label="Challenge link"
        game={run.game}
        to={playing.fragment ? entryFor(playing, undefined).address : challenge}
      >
        A friend starts from the beginning, with the same luck as you had.
      </SharedLink>
      <h3>Pictures</h3>
      <div class="actions">
        <SaveButton app={app} showing={playing} attempt={attempt} />
        <button
          disabled={!played}
          onClick={() => attempt(() => app.navigation.watch(recording).then(app.closeDialog))}
        >
          Watch it
        </button>
      </div>
      <Embedding
        rules={run.game}
        game={challenge}
        recording={played ? recording : undefined}
        display={app.display.value}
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
    [to],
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
