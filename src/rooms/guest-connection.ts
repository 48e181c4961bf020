import type { ManagerOptions } from 'socket.io-client';
import { Connection } from './connection.ts';
import { RoomGuest } from './guest.ts';
import type { Payload } from './relay.ts';

const TICK_MS = 250;

/** What a guest keeps, in order to come back to the same seat. */
export interface Ticket {
  code: string;
  name: string;
  secret: string;
  /** Once the relay has told it. */
  room?: string;
}

/** A room's guest, on the relay and on the clock. */
export class GuestConnection {
  readonly guest: RoomGuest;
  readonly connection: Connection;
  isHostPresent = true;
  onScreen: ((packet: Uint8Array) => void) | undefined;

  private readonly timer: ReturnType<typeof setInterval>;

  constructor(
    pageUrl: string,
    readonly ticket: Ticket,
    changed: () => void,
    options?: Partial<ManagerOptions>,
  ) {
    const { code, name, secret } = ticket;
    const credentials = () => ({ role: 'guest', code, secret, room: ticket.room }) as const;
    const connection = (this.connection = new Connection(pageUrl, credentials, changed, options));
    const guest = (this.guest = new RoomGuest(name, {
      send: (report) => connection.emit('toHost', report),
      now: () => Date.now(),
      changed,
    }));
    connection.socket.on('admitted', (room: string) => (ticket.room = room));
    connection.socket.on('host', (isPresent: boolean) => {
      this.isHostPresent = isPresent;
      // Even if it is said to be gone, since that may be old news from another server.
      guest.greet();
      changed();
    });
    connection.socket.on('fromHost', (payload: Payload) => {
      this.isHostPresent = true;
      if (typeof payload === 'string') guest.receive(payload);
      else this.onScreen?.(new Uint8Array(payload));
      if (guest.refusal) this.close();
    });
    this.timer = setInterval(() => guest.tick(), TICK_MS);
  }

  close(): void {
    clearInterval(this.timer);
    this.connection.close();
  }
}
