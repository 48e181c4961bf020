/** The ways into rooms. None of this is fetched by a page that opens none. */
import { InputError } from '../../../engine/errors.ts';
import { newSecret } from '../../../rooms/connection.ts';
import { REFUSALS } from '../../../rooms/refusals.ts';
import type { RelayRefusal } from '../../../rooms/relay.ts';
import { emptyRoster } from '../../../rooms/roster.ts';
import { WHEEL_DISK } from '../../games/wheel/disk.ts';
import type { GameLaunch } from '../../session/launch.ts';
import { askServer, server } from '../../widgets/server.ts';
import type { Host } from '../host.ts';
import { withStoredFile, planOf } from '../new-game/play-modes.ts';
import { Lobby } from './lobby.tsx';
import { RoomButton } from './room-button.tsx';
import { Room } from './room.ts';
import './rooms.css';
import { loadRoom, type Plan } from './saved-room.ts';

const NO_SERVER =
  'Rooms need this page’s own server, which npm start runs, and this address has none.';

const rooms = new WeakMap<Host, Room>();

/** If one is already open, the launch is its next game. */
export async function openRoom(page: Host, launch?: GameLaunch): Promise<void> {
  const { store } = page;
  await Promise.all([askServer(), WHEEL_DISK.load(store), planOf(store).load()]);
  const game = launch?.game.card.id ?? 'wheel';
  if (game !== 'wheel' && game !== 'toss-up')
    throw new InputError('Only Wheel and toss-up can be played in a room.');
  const options = launch ? (launch.options ?? {}) : { rules: 'friendly' };
  const file = options.file ?? withStoredFile(planOf(store).value, store).file;
  const plan: Plan = { game, options: { ...options, file: file || undefined }, seed: launch?.seed };
  await reopenRoom(page);
  if (page.room.peek()) {
    rooms.get(page)?.changePlan(plan);
    return;
  }
  if (!server.peek().rooms) throw new InputError(NO_SERVER);

  const room = new Room(page, { secret: newSecret(), roster: emptyRoster(), plan });
  const { socket } = room.line.connection;
  const refusal = await new Promise<RelayRefusal | undefined>((resolve) => {
    socket.once('admitted', () => resolve(undefined)).once('refused', resolve);
    socket.once('connect_error', () => resolve('unavailable'));
  });
  if (!refusal) {
    show(page, room);
    return;
  }
  room.close();
  throw new InputError(
    refusal === 'unavailable' ? 'The server would not open a room.' : REFUSALS[refusal],
  );
}

/** After a reload. */
export async function reopenRoom(page: Host): Promise<void> {
  await WHEEL_DISK.load(page.store);
  const saved = loadRoom();
  if (saved && !page.room.peek()) show(page, new Room(page, saved));
}

function show(page: Host, room: Room): void {
  rooms.set(page, room);
  page.room.value = {
    code: room.code,
    guests: () => room.host.roster.members.map(({ name }) => name),
    isPlaying: () => room.run !== undefined,
    lobby: <Lobby page={page} room={room} />,
    button: <RoomButton page={page} room={room} />,
  };
}
