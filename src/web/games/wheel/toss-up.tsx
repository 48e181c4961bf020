/** Toss-up, as the page meets it. */
import type { VNode } from 'preact';
import type { Run } from '../../../engine/run.ts';
import { dollars } from '../../../games/wheel/rules.ts';
import { tossUp } from '../../../games/wheel/toss-up/game.ts';
import type { TossUpView } from '../../../games/wheel/toss-up/view.ts';
import { boardInWords } from '../../../games/wheel/words.ts';
import type { Passage } from '../../player/narration.ts';
import type { Summary } from '../../store/journal.ts';
import type { GameModule } from '../card.ts';
import { caption } from './caption.ts';
import { WHEEL_DISK } from './disk.ts';
import styles from './wheel.css?inline';

const NOBODY = 'Toss-up is played in a room: choose Play together among the games.';

export const tossUpModule: GameModule = {
  game: tossUp,
  summarise,
  transcribe,
  Help,
  styles,
  caption: (view) => ((view as TossUpView).players.length === 0 ? NOBODY : caption(view)),
  disk: { ...WHEEL_DISK, carryOver: () => undefined },
};

function summarise(run: Run): Summary {
  const view = run.view() as TossUpView;
  const outcome = tossUp.outcome(view).replace(/^./, (first) => first.toUpperCase());
  return view.screen === 'over'
    ? { phase: 'ended', outcome }
    : { phase: 'under way', place: `puzzle ${view.round}`, outcome };
}

function transcribe(view: unknown): Passage[] {
  const { board, category, clue, players } = view as TossUpView;
  const words = [category, clue].flatMap((text) => text || []);
  return [
    ['Board', board ? [...words, ...boardInWords(board.join(''))] : []],
    [
      'Scores',
      players.flatMap((player) => (player ? `${player.name}: ${dollars(player.total)}` : [])),
    ],
  ];
}

function Help(): VNode {
  return (
    <>
      <p>
        The letters turn one at a time, and everybody types their answer on their own device. A
        right answer wins from $1,000, with every letter hidden, down towards $100. A wrong one
        costs three seconds. Case, accents and punctuation make no difference.
      </p>
      <p>
        A list is played whole, and one of the ST’s files for ten puzzles. Latecomers can join with
        the room’s code. Next closes a puzzle, and Pause and the speed are in the menu.
      </p>
      <p>This game is ours: the original had nothing like it.</p>
    </>
  );
}
