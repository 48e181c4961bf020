/** Rooms are fetched only by a page that opens one. */
import * as v from 'valibot';
import { ROOM_KEY, type Host } from '../features/host.ts';
import { lazy } from '../widgets/lazy.ts';
import { storedIn } from '../widgets/web-storage.ts';

export const loadRooms = (): Promise<typeof import('../features/rooms/open-room.tsx')> =>
  lazy('The room', import('../features/rooms/open-room.tsx'));

/** A host who reloads has the same room. */
export async function restoreRoom(host: Host): Promise<void> {
  if (storedIn('sessionStorage', ROOM_KEY, v.unknown()))
    await host.notes.attempt(async () => (await loadRooms()).reopenRoom(host));
}
