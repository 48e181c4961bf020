/** What the relay server and its clients agree on. It knows nothing of any game. */

/** docs/rooms.md states these. */
export const LIMITS = {
  rooms: 1000,
  roomsPerAddress: 200,
  /** Room for a full game, and for the connections that dropped phones leave behind for a while. */
  guestsPerRoom: 100,
  guestMessageBytes: 4096,
  hostMessageBytes: 65_536,
  /** These two are for every ten seconds. */
  guestMessages: 300,
  hostMessages: 10_000,
  /** A host's message counts once more for each so many bytes that it sends out in all. */
  bytesPerHostMessage: 10_000,
  wrongCodesPerMinute: 100,
};

export const CODE_LENGTH = 6;

/** Text is JSON, and bytes are part of the screen. */
export type Payload = string | Uint8Array;

export type Credentials =
  | { role: 'host'; secret: string }
  /** A guest who has been in the room knows its id, which no stranger's code can pass for. */
  | { role: 'guest'; secret: string; code: string; room?: string };

export type RelayRefusal =
  | 'no such room'
  | 'too many wrong codes'
  | 'room full'
  | 'too many rooms'
  | 'code taken'
  | 'replaced'
  | 'too large'
  | 'too fast'
  | 'not understood'
  | 'unavailable';

export interface ToClient {
  admitted(room: string): void;
  /** The server then disconnects. */
  refused(reason: RelayRefusal): void;
  /** To a guest. */
  host(isPresent: boolean): void;
  fromHost(payload: Payload): void;
  /** To the host. */
  fromGuest(guest: string, text: string): void;
  guestLeft(guest: string): void;
}

export interface ToServer {
  toHost(text: string): void;
  toGuests(guests: readonly string[], payload: Payload): void;
  dismiss(guest: string): void;
}
