import { at } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { AFTER_JACKPOT, dollars, SEGMENTS, wheelFor } from '../../../games/wheel/rules.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import { boardInWords } from '../../../games/wheel/words.ts';
import type { Passage } from '../../player/narration.ts';

const SEGMENT_NAMES = { FREE: 'free spin', $$$$: 'jackpot', BKPT: 'bankrupt', LOSE: 'lose a turn' };

/** From left to right, counted from the flipper. */
const IN_SIGHT = [-2, -1, 0, 1, 2];

export function transcribe(shown: unknown): Passage[] {
  const view = shown as WheelView;
  const { alert, message, input, called, highScores } = view;
  return [
    ['Message', given(alert ?? message.replace('\n', ' '))],
    ['Entry', given(input)],
    ['Board', boardOf(view)],
    ['Letters called', given(called && called.split('').sort().join(', '))],
    ['Scores', scoresOf(view)],
    ['Wheel', segmentsOf(view)],
    ['Top ten', highScores?.map(({ name, total }) => `${name}: ${dollars(total)}`) ?? []],
  ];
}

function given(line: string | null): string[] {
  return line ? [line] : [];
}

function boardOf({ board, round, category, clue, file, number }: WheelView): string[] {
  if (!board) return [];
  const title = round === null ? `Puzzle ${number ?? ''} of ${file ?? ''}` : `Round: ${round}`;
  return [
    title,
    ...given(category && `Category: ${category}`),
    ...given(clue && `Clue: ${clue}`),
    ...boardInWords(board.join('')),
  ];
}

function scoresOf({ players, turn, round, jackpot, lives }: WheelView): string[] {
  const scores = (players ?? []).map(({ name, roundScore, total, freeSpins }, seat) =>
    round === null
      ? `${name}: ${dollars(total)}`
      : `${name}${seat === turn ? ', to play' : ''}: ${dollars(roundScore)} this round, ` +
        `${dollars(total)} in all, ${counted(freeSpins, 'free spin')}`,
  );
  if (lives !== null) scores.push(`Lives left: ${lives}`);
  return jackpot === null ? scores : [...scores, `Jackpot: ${dollars(jackpot)}`];
}

function segmentsOf({ wheel, round, jackpot }: WheelView): string[] {
  if (!wheel || round === null) return [];
  return IN_SIGHT.map((offset) => {
    const painted = at(wheelFor(round), (wheel.index + offset + SEGMENTS) % SEGMENTS);
    const segment = painted === '$$$$' && jackpot === null ? AFTER_JACKPOT : painted;
    const name = typeof segment === 'number' ? dollars(segment) : SEGMENT_NAMES[segment];
    return offset === 0 ? `${name}, at the flipper` : name;
  });
}
