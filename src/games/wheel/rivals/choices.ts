/** How a rival makes up its mind. Nothing here is given the answer. */
import { at, sum } from '../../../engine/lists.ts';
import type { RandomStream } from '../../../engine/random.ts';
import { isLetter } from '../../../puzzles/puzzle.ts';
import type { Skill, WheelOptions } from '../options.ts';
import {
  HIDDEN,
  kindOf,
  VOWEL_PRICE,
  type LetterKind,
  type Possible,
  type TurnAction,
} from '../rules.ts';

/** What anyone at the table can see. */
export interface Sight {
  isDeciding: boolean;
  board: string;
  called: string;
  roundScore: number;
  /** What solving now would bank. */
  prize: number;
  /** How far the best of the others' totals is above its own. */
  behind: number;
}

export interface Character {
  /** The percentage of a puzzle's letters that must show before it knows the answer. */
  shares: { least: number; most: number };
  /** Whether a rival that knows the answer would rather give it than spin on. */
  isContent(sight: Sight): boolean;
}

type Shares = Record<Skill, Character['shares']>;

/** Set so that the benchmark's fair player wins 70% of games against easy and 35% against hard. */
const SHARES: Record<WheelOptions['rules'], Shares> = {
  original: { easy: { least: 75, most: 95 }, hard: { least: 52, most: 77 } },
  friendly: { easy: { least: 72, most: 92 }, hard: { least: 53, most: 77 } },
};

const FIRST_SHARES: Shares = { easy: { least: 75, most: 95 }, hard: { least: 50, most: 75 } };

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

/** The rivals of rules 1 solve as soon as they can, and are kept for its recordings. */
export function characterOf(
  skill: Skill,
  rules: WheelOptions['rules'],
  version: number,
): Character {
  if (version < 2) return { shares: FIRST_SHARES[skill], isContent: () => true };
  return {
    shares: SHARES[rules][skill],
    isContent: ({ isDeciding, prize, behind }) => prize > Math.max(0, isDeciding ? behind : 0),
  };
}

export function drawShare({ shares: { least, most } }: Character, luck: RandomStream): number {
  return least + luck.below(most - least + 1);
}

export function chooseAction(
  sight: Sight,
  can: Possible,
  character: Character,
  share: number,
  luck: RandomStream,
): Exclude<TurnAction, 'touch' | 'reveal' | 'end'> {
  if (percentShown(sight) >= share)
    return can.spin && !character.isContent(sight) ? 'spin' : 'solve';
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

/** In a deciding round there may be no later turn to save it for. */
export function wantsFreeSpin(sight: Sight): boolean {
  return sight.isDeciding || sight.roundScore > 0 || percentShown(sight) >= WORTH_KEEPING;
}

export function isStumped(share: number, luck: RandomStream): boolean {
  return luck.below(100) < share;
}

function percentShown({ board }: Sight, kind?: LetterKind): number {
  const letters = board.split('').filter((shown) => shown === HIDDEN || isLetter(shown));
  const shown = letters.filter((each) => each !== HIDDEN && (!kind || kindOf(each) === kind));
  return (100 * shown.length) / letters.length;
}
