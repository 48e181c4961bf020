import { slot } from '../../../games/slot/game.ts';
import type { EmbeddedGame } from '../embedded.ts';
import { basics } from './basics.ts';
import { BetTypist } from './bet-typist.ts';
import { tellOfMissedWins } from './missed-wins.ts';
import { transcribe } from './transcript.ts';

export const embedded: EmbeddedGame = {
  ...basics,
  game: slot,
  transcribe,
  typist: (refuse) => new BetTypist(refuse),
  follow: tellOfMissedWins,
};
