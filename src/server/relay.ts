/** Passes messages between a room's host and its guests. It knows no game, and stores nothing. */
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Server, type ServerOptions } from 'socket.io';
import * as v from 'valibot';
import { LIMITS } from '../rooms/relay.ts';
import { Admissions } from './admissions.ts';
import { channels, refuse, type Member, type Relay, type RelaySocket } from './channels.ts';

export interface RelaySettings {
  /** The page's address, if it is behind a proxy. */
  publicUrl?: string;
  adapter?: ServerOptions['adapter'];
}

const RATE_SECONDS = 10;
const MOST_CONNECTIONS = 30_000;

const GuestId = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
const ToGuests = v.strictTuple([
  v.pipe(v.array(GuestId), v.minLength(1), v.maxLength(LIMITS.guestsPerRoom)),
  v.union([v.string(), v.instance(Uint8Array)]),
]);

export function attachRelay(server: HttpServer, { publicUrl, adapter }: RelaySettings): Relay {
  const io: Relay = new Server(server, {
    adapter,
    serveClient: false,
    // So that a message a little over its limit gets a reason. One far over it is just cut off.
    maxHttpBufferSize: 2 * LIMITS.hostMessageBytes,
    connectTimeout: 10_000,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    allowRequest: (request, answer) =>
      answer(null, isFromOwnPage(request, publicUrl) && io.engine.clientsCount < MOST_CONNECTIONS),
  });
  const admissions = new Admissions(io, publicUrl !== undefined);
  const rates = {
    host: new RateLimiterMemory({ points: LIMITS.hostMessages, duration: RATE_SECONDS }),
    guest: new RateLimiterMemory({ points: LIMITS.guestMessages, duration: RATE_SECONDS }),
  };
  io.on('connection', (socket) => {
    admissions.admit(socket).then(
      (member) => member && relayFor(io, socket, member, rates[member.guest ? 'guest' : 'host']),
      // Another server did not answer, or Redis did not.
      () => refuse(socket, 'unavailable'),
    );
  });
  return io;
}

function relayFor(io: Relay, socket: RelaySocket, member: Member, rate: RateLimiterMemory): void {
  const { room, guest } = member;
  const [toHost, toAll] = [io.to(channels.host(room)), io.to(channels.room(room))];
  const pass = (bytes: number, most: number, cost: number, send: () => unknown): void => {
    if (bytes > most) refuse(socket, 'too large');
    else rate.consume(guest ?? room, cost).then(send, () => refuse(socket, 'too fast'));
  };
  socket.onAny((event: unknown, ...args: unknown[]) => {
    const [first] = args;
    if (guest && event === 'toHost' && typeof first === 'string') {
      const send = (): boolean => toHost.emit('fromGuest', guest, first);
      pass(Buffer.byteLength(first), LIMITS.guestMessageBytes, 1, send);
    } else if (!guest && event === 'toGuests' && v.is(ToGuests, args)) {
      const [guests, payload] = args;
      const bytes = Buffer.byteLength(payload);
      const cost = 1 + Math.floor((bytes * guests.length) / LIMITS.bytesPerHostMessage);
      const to = io.to(guests.map((each) => channels.guest(room, each)));
      pass(bytes, LIMITS.hostMessageBytes, cost, () => to.emit('fromHost', payload));
    } else if (!guest && event === 'dismiss' && v.is(GuestId, first)) {
      pass(0, 0, 1, () => io.in(channels.guest(room, first)).disconnectSockets(true));
    } else refuse(socket, 'not understood');
  });
  socket.on('disconnect', () =>
    guest ? toHost.emit('guestLeft', guest) : toAll.emit('host', false),
  );
  socket.emit('admitted', room);
  if (guest) socket.emit('host', member.hasHost);
  else toAll.emit('host', true);
}

/** A browser names the origin of every request but a plain GET from the same one. */
function isFromOwnPage({ headers, url = '' }: IncomingMessage, publicUrl?: string): boolean {
  const { origin, host } = headers;
  // With `j`, the reply is a script, which any site could load.
  if (new URLSearchParams(url.replace(/^[^?]*/, '')).has('j')) return false;
  if (origin === undefined) return (headers['sec-fetch-site'] ?? 'same-origin') === 'same-origin';
  const isPublic = publicUrl !== undefined && origin === new URL(publicUrl).origin;
  return isPublic || (URL.canParse(origin) && new URL(origin).host === host);
}
