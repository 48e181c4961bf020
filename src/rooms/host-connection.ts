import type { ManagerOptions } from 'socket.io-client';
import type { Frame } from '../framebuffer/surface.ts';
import { Connection } from './connection.ts';
import { RoomHost } from './host.ts';
import type { Roster } from './roster.ts';
import { FRAMES_PER_SECOND, ScreenSender } from './screen.ts';

export interface HostHooks {
  /** Brings the game up to the present, before anything is done to it. */
  catchUp(): void;
  /** What the television shows now. */
  picture(): Frame;
  /** The roster or the connection has changed. */
  changed(): void;
}

/** A room's host, on the relay and on the clock. */
export class HostConnection {
  readonly host: RoomHost;
  readonly screen: ScreenSender;
  readonly connection: Connection;

  private readonly timers: ReturnType<typeof setInterval>[];

  constructor(
    pageUrl: string,
    secret: string,
    roster: Roster,
    hooks: HostHooks,
    options?: Partial<ManagerOptions>,
  ) {
    const changed = (): void => hooks.changed();
    const connection = new Connection(pageUrl, () => ({ role: 'host', secret }), changed, options);
    const screen = new ScreenSender((guests, packet) =>
      connection.emit('toGuests', guests, packet),
    );
    const host = new RoomHost(roster, {
      send: (guests, message) => connection.emit('toGuests', guests, message),
      dismiss: (guest) => connection.emit('dismiss', guest),
      now: () => performance.now(),
      changed,
      wantsScreen: (guest, wanted) => screen.want(guest, wanted),
    });
    connection.socket.on('fromGuest', (guest: string, text: string) => {
      hooks.catchUp();
      host.receive(guest, text);
    });
    connection.socket.on('guestLeft', (guest: string) => host.lose(guest));
    this.timers = [
      setInterval(() => {
        hooks.catchUp();
        host.publish();
      }, 1000),
      setInterval(() => screen.isWatched && screen.show(hooks.picture()), 1000 / FRAMES_PER_SECOND),
    ];
    [this.host, this.screen, this.connection] = [host, screen, connection];
  }

  close(): void {
    this.timers.forEach(clearInterval);
    this.connection.close();
  }
}
