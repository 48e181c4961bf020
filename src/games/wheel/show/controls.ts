/** The game's questions, and the controls that answer them. */
import { RELEASE, type Control } from '../../../engine/controls.ts';
import { prompt, type Prompt, type Script } from '../../../engine/script.ts';
import type { Area, Point } from '../../../framebuffer/area.ts';
import { SCREEN } from '../../../machines/atari-st/computer.ts';
import { LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { letterArea, PLAY } from '../picture/layout.ts';
import { kindOf, type LetterKind, type Possible } from '../rules.ts';
import type { St } from '../st.ts';
import type { Rulebook } from './rulebook.ts';

export type Pair = readonly [Area, Area];

const CONTINUE: Control = {
  id: 'continue',
  label: 'Continue',
  enabled: true,
  keys: ['Enter', ' '],
  area: SCREEN,
};

const TOUCH: Omit<Control, 'enabled'> = {
  id: 'touch',
  label: 'Hold to spin by touch',
  cap: 'Hold to spin',
  keys: ['ArrowDown'],
  area: PLAY.spin,
  gesture: 'hold',
};

/** `others` come first, since a click anywhere else on the screen continues. */
export function anyKey(timeout?: number, others: readonly Control[] = []): Prompt {
  return prompt([...others, CONTINUE], { anyKey: CONTINUE.id, timeout });
}

export const HOLDING = prompt(
  [{ id: RELEASE, label: 'Let go', enabled: true, keys: [], area: PLAY.spin }],
  {
    realTime: true,
  },
);

/** What may be done at the start of a turn. Without `can`, the same controls all disabled. */
export function turnControls({ hasTouch, offers }: Rulebook, can?: Possible): Control[] {
  const { spin = false, buy = false } = can ?? {};
  return [
    { id: 'solve', label: 'Solve', enabled: !!can, keys: ['1'], area: PLAY.solve },
    { id: 'spin', label: 'Spin', enabled: spin, keys: ['2', ' '], area: PLAY.spin },
    { id: 'buy-vowel', label: 'Buy vowel', enabled: buy, keys: ['3'], area: PLAY.vowel },
    ...(hasTouch ? [{ ...TOUCH, enabled: spin }] : []),
    ...offers.turn.map((control) => ({ ...control, enabled: !!can })),
  ];
}

export type LetterBoard = (
  kind: LetterKind | null,
  called: string,
  mayCallAgain?: boolean,
) => Control[];

/** Each letter's control is made once for each state, since a long replay asks for thousands. */
export function letterBoard(corner: Point): LetterBoard {
  const letters = LETTERS.map((letter, index) => {
    const shared = { id: `letter:${letter}`, label: letter, keys: [letter], group: 'Letters' };
    const area = letterArea(corner, index);
    const states = (marked?: string): Record<'on' | 'off', Control> => ({
      on: { ...shared, area, marked, enabled: true },
      off: { ...shared, area, marked, enabled: false },
    });
    return { letter, kind: kindOf(letter), fresh: states(), called: states('called') };
  });
  return (wanted, alreadyCalled, mayCallAgain = false) =>
    letters.map(({ letter, kind, fresh, called }) => {
      if (!alreadyCalled.includes(letter)) return kind === wanted ? fresh.on : fresh.off;
      return kind === wanted && mayCallAgain ? called.on : called.off;
    });
}

export function* chooseLetter(st: St, controls: readonly Control[]): Script<string> {
  return (yield* st.choose(controls)).slice(-1);
}

/** True for the first of two words, each of which answers to its initial. */
export function* either(
  st: St,
  words: readonly [string, string],
  areas: Pair,
  usual?: string,
): Script<boolean> {
  const controls = ([0, 1] as const).map((side) => {
    const id = words[side];
    const initial = id.charAt(0).toUpperCase();
    const keys = id === usual ? [initial, 'Enter'] : [initial];
    return {
      id,
      label: initial + id.slice(1),
      enabled: true,
      isAnswer: true,
      keys,
      area: areas[side],
    };
  });
  return (yield* st.choose(controls)) === words[0];
}

export const YES_OR_NO = ['yes', 'no'] as const;
export const SAME_OR_DIFFERENT = ['same', 'different'] as const;
