import type { VNode } from 'preact';
import type { SlotView } from '../../../games/slot/game.ts';
import type { SlotOptions } from '../../../games/slot/program.ts';
import { amount } from '../../../games/slot/words.ts';
import { newGame } from '../../play.ts';
import type { PanelProps } from '../card.ts';
import { PayTable } from './pay-table.tsx';

/** What the program never told its player: what pays, and when it has cheated them. */
export function Panel({ view, options }: PanelProps): VNode {
  const { missedWin } = view as SlotView;
  return (
    <>
      {missedWin > 0 && (
        <section class="panel warning" role="alert">
          <p>
            <strong>Line 420 just cost you {amount(missedWin)}.</strong> The original throws away a
            win unless both other reels are below the seven, so it can never pay its own jackpot.
          </p>
          <button class="primary" onClick={() => newGame({ options: { rules: 'fixed' } })}>
            Play with the fixed rules
          </button>
        </section>
      )}
      <PayTable {...(options as SlotOptions)} />
    </>
  );
}
