import type { VNode } from 'preact';
import { saveRecording } from '../files.ts';
import { newGame } from '../play.ts';
import { loop } from '../projector.ts';
import { tidySeed } from '../seeds.ts';
import type { Table } from '../state.ts';
import { OpenRecording } from './open-recording.tsx';
import { Segments } from './segments.tsx';

/** What belongs to the game in progress: its seed, its options and its recording. */
export function GameSettings({ table: { run, page } }: { table: Table }): VNode {
  const playSeed = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.key !== 'Enter') return;
    const box = event.currentTarget;
    newGame({ seed: tidySeed(box.value) || undefined });
    box.blur();
  };
  const save = (): void => {
    loop.catchUp();
    saveRecording(run.recording());
  };
  return (
    <section class="panel" aria-label="This game">
      <div class="setting">
        <label for="seed">Seed</label>
        <input
          id="seed"
          key={run.seed}
          defaultValue={run.seed}
          title="The same seed gives the same luck. Type one and press Enter."
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          enterkeyhint="go"
          onKeyDown={playSeed}
          onBlur={(event) => (event.currentTarget.value = run.seed)}
        />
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
