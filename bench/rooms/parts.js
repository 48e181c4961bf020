/** What the benchmark needs of the source. It is built before it is run. */
export { TICKS_PER_SECOND } from '../../src/engine/clock.ts';
export { Run } from '../../src/engine/run.ts';
export { sessionOf } from '../../src/engine/session.ts';
export { findGame } from '../../src/games/find.ts';
export { newSecret } from '../../src/rooms/connection.ts';
export { GuestConnection } from '../../src/rooms/guest-connection.ts';
export { HostConnection } from '../../src/rooms/host-connection.ts';
export { codeOf, roomIdOf } from '../../src/rooms/ids.ts';
export { emptyRoster } from '../../src/rooms/roster.ts';
export { FRAMES_PER_SECOND, ScreenSender } from '../../src/rooms/screen.ts';
export { attachRelay } from '../../src/server/relay.ts';
