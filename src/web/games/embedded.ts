/** What the element knows about a game. It leaves out the card and the page, which lead to every dialog. */
import type { Deal } from '../../engine/game.ts';
import type { Run } from '../../engine/run.ts';
import type { Basics, Card, GamePage, Host } from './card.ts';

/** What the element lends to its game. */
export interface EmbeddedHost extends Pick<Host, 'notify' | 'setCaption'> {
  /** Begins another run of the same game. */
  deal(deal: Deal): void;
}

export interface EmbeddedGame
  extends Basics, Pick<GamePage, 'game' | 'transcribe' | 'typist' | 'hasCountdown'> {
  loadDaily?: Card['loadDaily'];
  /** The text of the styles for its screen and its deck. */
  styles?: string;
  /** Is given each run that is played, and returns what to call whenever its script moves on. */
  follow?(run: Run, host: EmbeddedHost): () => void;
}
