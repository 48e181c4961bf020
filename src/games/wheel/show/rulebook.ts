/** What the options make of the game. The one script plays by these values. */
import type { Control } from '../../../engine/controls.ts';
import type { WheelOptions } from '../options.ts';
import { PLAY, STAGE } from '../picture/layout.ts';
import { FRIENDLY, WRONG_ANSWERS_TO_REVEAL } from '../rules.ts';

export type Verdict = 'right' | 'wrong' | 'cancel';

export interface Rulebook {
  /** How a person gives an answer. */
  answers: 'square by square' | 'as a line';
  needsAccents: boolean;
  /** Whether AND may be typed for &, and SEVEN for 7. */
  takesNamesOfSigns: boolean;
  mayCallAgain: boolean;
  /** What solving banks. */
  prize(roundScore: number, hiddenSquares: number): number;
  /** Infinity for as many as there are puzzles. */
  rounds: number;
  /** Whether ties are broken, for a bonus round. */
  hasFinal: boolean;
  hasTopTen: boolean;
  /** Whether it is written only after the bonus round's last key, since a write cannot be undone. */
  defersTopTen: boolean;
  /** Whether solving a tiebreaker always banks something. A host's class may never spin. */
  paysForTiebreaker: boolean;
  isHomework: boolean;
  lives: number | null;
  hasTouch: boolean;
  wrongAnswersToReveal: number;
  /** What a person is offered besides the original's controls. */
  offers: Record<'turn' | 'betweenRounds' | 'solve' | 'bonus', readonly Control[]>;
}

const RULES = {
  original: { answers: 'square by square', mayCallAgain: true, prize: (score) => score },
  friendly: {
    answers: 'as a line',
    mayCallAgain: false,
    prize: (score, hidden) => Math.max(FRIENDLY.least, score + FRIENDLY.perSquare * hidden),
  },
} satisfies Record<string, Pick<Rulebook, 'answers' | 'mayCallAgain' | 'prize'>>;

const REVEAL = { id: 'reveal', label: 'Reveal', enabled: true, keys: ['4'], area: PLAY.reveal };
const END = {
  id: 'end',
  label: 'End game',
  cap: 'End',
  enabled: true,
  keys: ['5'],
  area: PLAY.end,
};
const CANCEL = { id: 'cancel', label: 'Go back', enabled: true, keys: ['Escape'] };

/** Their keys type nothing, and a presenter's clicker has the second of each. */
const JUDGING = [
  { id: 'right', label: 'Right', enabled: true, keys: ['ArrowUp', 'PageUp'] },
  { id: 'wrong', label: 'Wrong', enabled: true, keys: ['ArrowDown', 'PageDown'] },
];

export function rulebookOf(options: WheelOptions, rulesVersion: number): Rulebook {
  const { rules, rounds, lives, host, accents, homework } = options;
  const hosted = host === 'yes';
  const isHomework = homework === 'yes';
  const ending = isHomework || (hosted && rounds === 'all') ? [END] : [];
  const judging = hosted ? JUDGING : [];
  const solving = [...judging, ...(hosted || rules === 'friendly' ? [CANCEL] : [])];
  return {
    ...RULES[rules],
    needsAccents: accents === 'exact',
    takesNamesOfSigns: rulesVersion >= 3,
    rounds: rounds === 'all' ? Infinity : Number(rounds),
    hasFinal: rounds === '3' || rounds === '5',
    hasTopTen: rounds === '3',
    defersTopTen: hosted && rulesVersion >= 3,
    paysForTiebreaker: hosted && rulesVersion >= 3,
    isHomework,
    lives: lives ? Number(lives) : null,
    hasTouch: !lives,
    wrongAnswersToReveal: hosted || lives ? Infinity : WRONG_ANSWERS_TO_REVEAL,
    offers: {
      turn: [...(hosted ? [REVEAL] : []), ...ending],
      betweenRounds: ending,
      solve: solving.map((each, index) => ({ ...each, area: STAGE.verdicts[hosted ? index : 1] })),
      bonus: judging.map((each, index) => ({ ...each, area: STAGE.bonusVerdicts[index] })),
    },
  };
}
