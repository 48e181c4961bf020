/** What a host's tab keeps of its room. The game itself is an ordinary stored session. */
import * as v from 'valibot';
import { Roster } from '../../../rooms/roster.ts';
import { storedIn, storeIn } from '../../widgets/web-storage.ts';
import { ROOM_KEY } from '../host.ts';

const Plan = v.object({
  game: v.picklist(['wheel', 'toss-up']),
  options: v.record(v.string(), v.optional(v.string())),
  /** For the first game alone. */
  seed: v.optional(v.string()),
});

const SavedRoom = v.object({
  secret: v.string(),
  roster: Roster,
  /** The next game. */
  plan: Plan,
  /** The game and the seed of the last that was dealt, by which its session is known. */
  dealt: v.optional(v.string()),
});

export type Plan = v.InferOutput<typeof Plan>;
export type SavedRoom = v.InferOutput<typeof SavedRoom>;

export function loadRoom(): SavedRoom | undefined {
  return storedIn('sessionStorage', ROOM_KEY, SavedRoom);
}

export function saveRoom(room: SavedRoom | undefined): void {
  storeIn('sessionStorage', ROOM_KEY, room);
}
