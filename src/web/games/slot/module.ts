import { slot, type SlotView } from '../../../games/slot/game.ts';
import type { GameModule } from '../card.ts';
import keyboardStyles from '../sinclair/keyboard.css?inline';
import { Keyboard } from '../sinclair/keyboard.tsx';
import { followSaves } from '../sinclair/saves.ts';
import { BetTypist } from './bet-typist.ts';
import { Help } from './help.tsx';
import { followMissedWins } from './missed-wins.ts';
import styles from './pay-table.css?inline';
import { PayTable } from './pay-table.tsx';
import { transcribe } from './transcript.ts';

export const module: GameModule = {
  game: slot,
  summarise: (run) => ({ phase: 'under way', outcome: slot.outcome(run.view() as SlotView) }),
  transcribe,
  Help,
  styles: styles + keyboardStyles,
  Keyboard,
  Aside: PayTable,
  typist: (refuse) => new BetTypist(refuse),
  follow(run, host) {
    const followers = [followMissedWins(run, host), followSaves(run, host)];
    return () => followers.forEach((follow) => follow());
  },
};
