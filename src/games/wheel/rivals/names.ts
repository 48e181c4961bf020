import { MOST_PLAYERS } from '../rules.ts';

/** Three of the ST's chips. A rival's messages have room for seven letters of name. */
const CHIPS = ['BLITTER', 'SHIFTER', 'GLUE'];

/** Those who fill the table, leaving a name to any person who has taken it. */
export function rivalNames(people: readonly string[], count = people.length): string[] {
  return CHIPS.filter((name) => !people.includes(name)).slice(0, MOST_PLAYERS - count);
}
