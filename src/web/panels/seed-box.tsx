import type { VNode } from 'preact';
import type { Run } from '../../engine/run.ts';
import { newGame } from '../play.ts';
import { tidySeed } from '../seeds.ts';

export function SeedBox({ run }: { run: Run }): VNode {
  const playSeed = (event: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (event.key !== 'Enter') return;
    newGame({ seed: tidySeed(event.currentTarget.value) || undefined });
  };
  return (
    <div class="setting seed">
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
  );
}
