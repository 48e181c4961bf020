/** The daily puzzle's par: what the fair player of docs/fidelity.md wins with the same luck. */
import { typingOf, type Action } from '../../engine/controls.ts';
import type { Deal } from '../../engine/game.ts';
import { Run } from '../../engine/run.ts';
import { accepts } from '../../engine/script.ts';
import { wheel } from './game.ts';
import { ASKED, HIDDEN, kindOf, VOWEL_PRICE } from './rules.ts';
import { laidOut } from './show/pack.ts';
import type { WheelView } from './view.ts';

const BY_FREQUENCY = Array.from('ETAOINSHRDLCUMWFGYPBVKJXQZ');
const SOLVES_AT = 0.7;

/** For a day's deal, and the text of its puzzle. */
export function parOf(deal: Deal, text: string): number {
  const run = new Run(wheel, deal);
  const answer = laidOut({ text }).plain;
  for (;;) {
    run.settle();
    const [result, { prompt }] = [run.result(), run];
    if (result) return result.score;
    const action = preferences(run.view(), answer).find((each) => prompt && accepts(prompt, each));
    if (!action) throw new RangeError(`The fair player has no move with ${deal.seed}.`);
    run.act(action);
  }
}

/** The first that the prompt takes is played. */
function preferences({ board, called, players, input }: WheelView, answer: string): Action[] {
  const squares = board?.join('') ?? '';
  if (input !== null) {
    const asked = squares.indexOf(ASKED);
    return [typingOf(asked < 0 ? 'Enter' : answer.charAt(asked))];
  }
  const left = BY_FREQUENCY.filter((letter) => !called?.includes(letter));
  const shown = squares.replace(/[^A-Z]/g, '').length;
  const share = shown / (shown + squares.split(HIDDEN).length - 1);
  const buy = (players?.[0]?.roundScore ?? 0) >= VOWEL_PRICE ? ['buy-vowel'] : [];
  const turn = kindOf(left[0] ?? '') === 'vowel' ? [...buy, 'spin'] : ['spin', ...buy];
  const letters = left.map((letter) => `letter:${letter}`);
  return ['yes', ...letters, ...(share >= SOLVES_AT ? [] : turn), 'solve'];
}
