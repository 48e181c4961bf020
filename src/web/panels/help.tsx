import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Table } from '../state.ts';
import { Dialog } from './dialog.tsx';
import { SmallPrint } from './small-print.tsx';

export function HelpButton({ table: { card, page } }: { table: Table }): VNode {
  const open = useSignal(false);
  const odds = open.value && page.game.odds?.();
  return (
    <>
      <button class="quiet" onClick={() => (open.value = true)}>
        Help
      </button>
      {open.value && (
        <Dialog title={card.title} class="help" onClose={() => (open.value = false)}>
          <page.Help />
          {odds && (
            <>
              <h3>The odds</h3>
              <ul>
                {odds.lines.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            </>
          )}
          <h3>Seeds and recordings</h3>
          <p>
            The seed decides all the luck: with the same seed and the same choices, a game always
            goes the same way. Type one in the seed box and press Enter to play it.
          </p>
          <p>
            Every game is recorded from its start, and goes on from the same move when you come
            back. Undo takes back a move. Share makes a link for a friend to watch your game or to
            try your luck, and Save gives you it as a file. While you watch one, you can take over
            at any point. <kbd>F2</kbd> changes the display.
          </p>
          <SmallPrint />
        </Dialog>
      )}
    </>
  );
}
