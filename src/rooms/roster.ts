/** Who is in a room. With the game's recording, this is all that a host needs after a reload. */
import * as v from 'valibot';
import { tidied } from '../puzzles/letters.ts';
import { LONGEST_NAME } from './protocol.ts';

const Member = v.object({
  id: v.string(),
  name: v.string(),
  /** In a game that deals its seats at the start. Several may share one, as a team. */
  seat: v.nullable(v.number()),
  isJudge: v.boolean(),
  /** The number of their last move that was made or dropped. */
  done: v.number(),
});

export const Roster = v.object({
  members: v.array(Member),
  /** The ids of those who may not come back. */
  removed: v.array(v.string()),
  isLocked: v.boolean(),
  /** How many times the host's page has been loaded, so that versions go on rising. */
  loads: v.number(),
  /** How many times a game has been begun or undone, so that no move is carried across. */
  takes: v.number(),
});

export type Member = v.InferOutput<typeof Member>;
export type Roster = v.InferOutput<typeof Roster>;

export function emptyRoster(): Roster {
  return { members: [], removed: [], isLocked: false, loads: 0, takes: 0 };
}

/** A second Sam is Sam 2. */
export function freeName(typed: string, { members }: Roster): string {
  const name = tidied(Array.from(tidied(typed)).slice(0, LONGEST_NAME).join('')) || 'Guest';
  const taken = members.map((member) => member.name.toLowerCase());
  let free = name;
  for (let copy = 2; taken.includes(free.toLowerCase()); copy++) free = `${name} ${copy}`;
  return free;
}
