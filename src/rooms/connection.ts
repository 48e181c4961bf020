/** A host's or a guest's line to the relay, which mends itself for as long as that is any use. */
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { Credentials, RelayRefusal, ToClient, ToServer } from './relay.ts';

const RETRY_MS = 1500;

/** These pass by themselves. */
const PASSING: readonly RelayRefusal[] = ['too fast', 'too many wrong codes', 'unavailable'];

export interface Status {
  isOpen: boolean;
  /** Why not, if the relay has said. */
  refusal?: RelayRefusal;
  /** Whether it has stopped trying. */
  isFinal?: boolean;
}

export class Connection {
  readonly socket: Socket<ToClient, ToServer>;
  status: Status = { isOpen: false };

  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    pageUrl: string,
    /** Asked at each attempt. */
    credentials: () => Credentials,
    private readonly onStatus: (status: Status) => void,
    options?: Partial<ManagerOptions>,
  ) {
    const { origin, pathname } = new URL('socket.io/', pageUrl);
    const socket = (this.socket = io(origin, {
      path: pathname,
      auth: (give) => give(credentials()),
      forceNew: true,
      // Polling is for networks that block WebSockets. Across servers it needs sticky sessions.
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelay: 500,
      reconnectionDelayMax: 3000,
      ...options,
    }));
    socket.on('admitted', () => this.change({ isOpen: true }));
    socket.on('refused', (refusal: RelayRefusal) => {
      const given = credentials();
      // After a server's restart, a guest may be back before the host is.
      const isEarly = refusal === 'no such room' && given.role === 'guest' && !!given.room;
      this.change({ isOpen: false, refusal, isFinal: !isEarly && !PASSING.includes(refusal) });
    });
    socket.on('disconnect', (reason) => {
      if (this.status.isOpen) this.change({ isOpen: false });
      // socket.io reconnects by itself, unless it was the server that hung up.
      if (reason === 'io server disconnect' && !this.status.isFinal)
        this.retry = setTimeout(() => socket.connect(), RETRY_MS);
    });
  }

  /** Nothing is queued, since whatever still matters is said again on connecting. */
  emit<Event extends keyof ToServer>(event: Event, ...args: Parameters<ToServer[Event]>): void {
    if (this.status.isOpen) this.socket.emit<keyof ToServer>(event, ...args);
  }

  close(): void {
    clearTimeout(this.retry);
    this.status = { isOpen: false, isFinal: true };
    this.socket.disconnect();
  }

  private change(status: Status): void {
    this.onStatus((this.status = status));
  }
}

/** Unlike `randomUUID`, this needs no secure context. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
