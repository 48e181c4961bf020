import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Dialog } from '../widgets/dialog.tsx';
import { useNotice } from '../widgets/notice.tsx';
import type { NewGameProps, Setup } from './card.ts';

interface DialogProps extends NewGameProps {
  /** Called at Start. It may refuse what has been chosen. */
  setup: () => Setup;
  children: ComponentChildren;
}

/** A game's own choices, and then the seed. Nothing changes until Start is pressed. */
export function NewGameDialog({ host, page, previous, setup, children }: DialogProps): VNode {
  const [typed, setTyped] = useState('');
  const { notice, attempt } = useNotice();
  const form = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    // A seed that was read out comes back the same, however it is typed.
    const seed = typed === previous?.seed ? typed : typed.trim().toLowerCase() || undefined;
    attempt(() => host.newGame(page.game.id, { ...setup(), seed }).then(host.closeDialog));
  };
  const footer = (
    <>
      {notice}
      <button class="primary" form={form} autofocus>
        Start
      </button>
    </>
  );
  return (
    <Dialog title="New game" class="new-game" onClose={host.closeDialog} footer={footer}>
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
