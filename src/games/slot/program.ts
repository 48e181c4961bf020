/** The program's variables, and what it runs on. */
import type { Stage } from '../../engine/game.ts';
import { Computer } from '../../machines/sinclair/computer.ts';
import { MODELS, type ModelName } from '../../machines/sinclair/models.ts';
import type { Rules } from './rules.ts';

export type SlotOptions = Readonly<{ rules: Rules; machine: ModelName }>;

/** How many ticks the program's loops take. */
export interface Pace {
  /** Printing one row of the cabinet. */
  row: number;
  reel: number;
  /** Each half of a flash of YOU WIN. */
  flash: number;
}

const PACES: Record<ModelName, Pace> = {
  spectrum: { row: 1, reel: 26, flash: 3 },
  zx81: { row: 3, reel: 95, flash: 8 },
};

/** Spinning the reel of that number, or showing YOU WIN plain between its flashes. */
export type Loop = number | 'flash';

/** Those of the listing's variables that have been given a value. */
export type Variables = Partial<Record<'A' | 'C' | 'D' | 'I' | 'X' | 'Y' | 'Z', number>>;

/** Money is in cents. */
export interface Program {
  readonly stage: Stage<SlotOptions>;
  readonly computer: Computer;
  readonly pace: Pace;
  /** M. */
  money: number;
  /** B. */
  bet: number | null;
  readonly variables: Variables;
  /** The line of the listing that is running, or has just run. */
  line: number;
  /** What the windows show. */
  reels: (number | null)[];
  message: string;
  lastWin: number;
  missedWin: number;
  spins: number;
  /** The loop that is running, which the picture follows. */
  loop: { name: Loop; since: number } | null;
}

/** 10–30. */
export function load(stage: Stage<SlotOptions>): Program {
  const { machine } = stage.options;
  return {
    stage,
    computer: new Computer(MODELS[machine], stage),
    pace: PACES[machine],
    money: 0,
    bet: null,
    variables: {},
    line: 30,
    reels: [null, null, null],
    message: '',
    lastWin: 0,
    missedWin: 0,
    spins: 0,
    loop: null,
  };
}
