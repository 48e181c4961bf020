import type { VNode } from 'preact';
import { saveRecording } from '../files.ts';
import { newGame } from '../play.ts';
import { loop } from '../projector.ts';
import type { Table } from '../state.ts';
import { OpenRecording } from './open-recording.tsx';
import { Segments } from './segments.tsx';

/** What belongs to the game in progress: its options and its recording. */
export function GameSettings({ table: { run, page } }: { table: Table }): VNode {
  const save = (): void => {
    loop.catchUp();
    saveRecording(run.recording());
  };
  return (
    <section class="panel" aria-label="This game">
      {Object.entries(page.choices ?? {}).map(([name, { label, values }]) => (
        <Segments
          key={name}
          label={label}
          choices={Object.entries(values)}
          value={run.options[name]}
          onChoose={(value) => newGame({ options: { [name]: value } })}
        />
      ))}
      <div class="actions">
        <button onClick={() => newGame()}>New game</button>
        <button aria-label="Save recording" onClick={save}>
          Save
        </button>
        <OpenRecording label="Watch…" />
      </div>
    </section>
  );
}
