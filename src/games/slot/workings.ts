/** The program as a debugger would show it. */
import type { Program, Variables } from './program.ts';
import { DOLLAR, REEL_COUNTS } from './rules.ts';

export interface Workings {
  /** The line that is running, or has just run. */
  line: number;
  /** A has no value here until its symbol is on the screen. */
  variables: Variables & { M: number; B?: number };
}

export function workingsOf({ line, variables, money, bet, loop, pace, stage }: Program): Workings {
  const shown: Workings['variables'] = { ...variables, M: money / DOLLAR };
  if (bet !== null) shown.B = bet / DOLLAR;
  if (typeof loop?.name === 'number')
    shown.I = Math.floor(((stage.now() - loop.since) * REEL_COUNTS) / pace.reel);
  return { line, variables: shown };
}
