import { slot } from '../../../games/slot/game.ts';
import type { EmbeddedGame } from '../embedded.ts';
import { basics } from './basics.ts';
import { BetTypist } from './bet-typist.ts';
import { followMissedWins } from './missed-wins.ts';
import { transcribe } from './transcript.ts';

export const embedded: EmbeddedGame = {
  ...basics,
  game: slot,
  transcribe,
  typist: (refuse) => new BetTypist(refuse),
  follow(run, host) {
    const mended = { seed: run.seed, options: { ...run.options, rules: 'fixed' } };
    const action = { label: 'Play with the fixed rules', run: () => host.deal(mended) };
    return followMissedWins(run, (words) => host.notify({ words, action }));
  },
};
