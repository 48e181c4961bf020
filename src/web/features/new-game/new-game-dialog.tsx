import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Options } from '../../../engine/options.ts';
import type { LoadedGame } from '../../games/card.ts';
import type { GameLaunch } from '../../session/launch.ts';
import type { PlayController } from '../../session/play-controller.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';

export interface NewGameProps {
  host: Host;
  game: LoadedGame;
  /** If this game is on the screen. */
  playing: PlayController | undefined;
  /** The player's last game of it. */
  previous: { seed: string; options: Options } | undefined;
  /** Options that were chosen on the way here. */
  chosen: Options | undefined;
}

export type Setup = Pick<GameLaunch, 'kind' | 'options' | 'files'>;

interface DialogProps extends NewGameProps {
  /** Called at Start. It may refuse what has been chosen. */
  setup: () => Setup;
  children: ComponentChildren;
}

/** A game's own choices, and then the seed. Nothing changes until Start is pressed. */
export function NewGameDialog({ host, game, previous, setup, children }: DialogProps): VNode {
  const [typed, setTyped] = useState('');
  const form = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    // A seed that was read out comes back the same, however it is typed.
    const seed = typed === previous?.seed ? typed : typed.trim().toLowerCase() || undefined;
    host.attempt(() => host.open({ ...setup(), game, seed }));
  };
  const footer = (
    <button class="primary" form={form} autofocus>
      Start
    </button>
  );
  return (
    <Dialog title="New game" class="new-game" footer={footer}>
      <form id={form} onSubmit={submit}>
        {children}
        <label class="setting">
          <span>Seed</span>
          <input
            value={typed}
            placeholder="Empty, for new luck"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            enterkeyhint="go"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p class="small-print">
          The same seed gives the same luck.{' '}
          {previous && (
            <button type="button" class="link" onClick={() => setTyped(previous.seed)}>
              Play {previous.seed} again
            </button>
          )}
        </p>
        {previous && <p class="small-print">Your last game stays under Recent games.</p>}
      </form>
    </Dialog>
  );
}
