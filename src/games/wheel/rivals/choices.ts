/** How a rival makes up its mind. Nothing here is given the answer. */
import { at, sum } from '../../../engine/lists.ts';
import type { RandomStream } from '../../../engine/random.ts';
import { isLetter } from '../../../puzzles/puzzle.ts';
import {
  HIDDEN,
  kindOf,
  VOWEL_PRICE,
  type LetterKind,
  type Possible,
  type RoundName,
  type TurnAction,
} from '../rules.ts';

export type Skill = 'easy' | 'hard';

/** What anyone at the table can see. */
export interface Sight {
  round: RoundName;
  board: string;
  called: string;
  roundScore: number;
}

/** The percentage of a puzzle's letters that must show before a rival knows it. */
const SHARES: Record<Skill, { least: number; most: number }> = {
  easy: { least: 75, most: 95 },
  hard: { least: 50, most: 75 },
};

/** In a thousand letters of English, commonest first. */
// prettier-ignore
const FREQUENCIES = Object.entries({
  E: 127, T: 91, A: 82, O: 75, I: 70, N: 67, S: 63, H: 61, R: 60, D: 43, L: 40, C: 28, U: 28,
  M: 24, W: 24, F: 22, G: 20, Y: 20, P: 19, B: 15, V: 10, K: 8, J: 2, X: 2, Q: 1, Z: 1,
});

const LETTERS_CONSIDERED = 4;
/** Nearly two letters in five are vowels, so past this percentage another is a poor buy. */
const ENOUGH_VOWELS = 30;
/** The percentage showing at which a turn is worth a free spin even with no money at stake. */
const WORTH_KEEPING = 35;

export function drawShare(skill: Skill, luck: RandomStream): number {
  const { least, most } = SHARES[skill];
  return least + luck.below(most - least + 1);
}

export function chooseAction(
  sight: Sight,
  can: Possible,
  share: number,
  luck: RandomStream,
): Exclude<TurnAction, 'touch'> {
  if (percentShown(sight) >= share) return 'solve';
  const canBuy = can.buy && sight.roundScore >= VOWEL_PRICE;
  if (!can.spin) return canBuy ? 'buy-vowel' : 'solve';
  const wantsVowel = percentShown(sight, 'vowel') < ENOUGH_VOWELS;
  return canBuy && wantsVowel && luck.oneIn(2) ? 'buy-vowel' : 'spin';
}

/** One of the commonest letters that are left, each as likely as it is common. */
export function chooseLetter({ called }: Sight, kind: LetterKind, luck: RandomStream): string {
  const likeliest = FREQUENCIES.filter(
    ([letter]) => kindOf(letter) === kind && !called.includes(letter),
  ).slice(0, LETTERS_CONSIDERED);
  let ticket = luck.below(sum(likeliest.map(([, frequency]) => frequency)));
  const drawn = likeliest.findIndex(([, frequency]) => (ticket -= frequency) < 0);
  return at(likeliest, drawn)[0];
}

/** From round three on, there may be no later turn to save it for. */
export function wantsFreeSpin(sight: Sight): boolean {
  const lastChance = sight.round === 3 || sight.round === 'tiebreaker';
  return lastChance || sight.roundScore > 0 || percentShown(sight) >= WORTH_KEEPING;
}

export function isStumped(share: number, luck: RandomStream): boolean {
  return luck.below(100) < share;
}

function percentShown({ board }: Sight, kind?: LetterKind): number {
  const letters = board.split('').filter((shown) => shown === HIDDEN || isLetter(shown));
  const shown = letters.filter((each) => each !== HIDDEN && (!kind || kindOf(each) === kind));
  return (100 * shown.length) / letters.length;
}
