import type { VNode } from 'preact';
import { saveRecording } from '../files.ts';
import { newGame } from '../play.ts';
import { loop } from '../projector.ts';
import { closeDialog, dialog, type Sitting } from '../state.ts';
import { Link } from './link.tsx';
import { OpenRecording, RecentGames } from './open-recording.tsx';
import { Segments } from './segments.tsx';

/** What belongs to the game in progress: its options and its recording. */
export function GameSettings({
  sitting: { card, run, page, journal },
}: {
  sitting: Sitting;
}): VNode {
  const save = (): void => {
    loop.catchUp();
    saveRecording(run.recording());
  };
  const share = async (): Promise<void> => {
    const { Share } = await import('../studio/share.tsx');
    loop.catchUp();
    dialog.value = <Share table={{ card, page, run }} onClose={closeDialog} />;
  };
  return (
    <section class="panel" aria-label="This game">
      {journal.borrowed && page.game.drive && (
        <p class="small-print">
          This game has its own copy of the disk. Its scores and puzzles are not saved to yours.
        </p>
      )}
      {journal.borrowed && (
        <Link class="button" to={{ game: card.id }}>
          Back to my own game
        </Link>
      )}
      <div class="actions thirds">
        <button onClick={() => newGame()}>New game</button>
        <button onClick={() => void share()}>Share…</button>
        <button aria-label="Save recording" onClick={save}>
          Save
        </button>
        <OpenRecording label="Watch…" />
        <RecentGames label="Recent…" />
      </div>
      {Object.entries(page.choices ?? {}).map(([name, { label, values }]) => (
        <Segments
          key={name}
          label={label}
          choices={Object.entries(values)}
          value={run.options[name]}
          onChoose={(value) => newGame({ options: { [name]: value } })}
        />
      ))}
      {page.choices && <p class="small-print">Changing these starts a new game.</p>}
    </section>
  );
}
