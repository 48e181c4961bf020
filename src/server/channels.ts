import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import type { RelayRefusal, ToClient, ToServer } from '../rooms/relay.ts';

/** What any server can learn of a socket. A host is no guest. */
export interface Member {
  room: string;
  guest?: string;
  /** When it joined. */
  hasHost: boolean;
}

export type Relay = Server<ToServer, ToClient, DefaultEventsMap, Member>;
export type RelaySocket = Socket<ToServer, ToClient, DefaultEventsMap, Member>;

/** The names of socket.io's rooms, each of which is forgotten when its last socket leaves. */
export const channels = {
  code: (code: string): string => `code ${code}`,
  room: (room: string): string => `room ${room}`,
  host: (room: string): string => `host ${room}`,
  guest: (room: string, guest: string): string => `guest ${room} ${guest}`,
};

export function refuse(
  socket: {
    emit(event: 'refused', reason: RelayRefusal): unknown;
    disconnect(close: boolean): unknown;
  },
  reason: RelayRefusal,
): void {
  socket.emit('refused', reason);
  socket.disconnect(true);
}
