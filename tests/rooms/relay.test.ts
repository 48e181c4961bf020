/** The relay in `serve`, on real sockets. */
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { newSecret } from '../../src/rooms/connection.ts';
import { codeOf, roomIdOf } from '../../src/rooms/ids.ts';
import { LIMITS } from '../../src/rooms/relay.ts';
import { ScreenReceiver } from '../../src/rooms/screen.ts';
import { hashOf } from '../support/pixels.ts';
import { join, openRoom, started, typeTogether, until } from './clients.ts';

/** A bare socket. `next` is what the server says next: `admitted`, a refusal, or `no connection`. */
function connect(url, auth, options) {
  const socket = io(url, {
    auth,
    forceNew: true,
    reconnection: false,
    transports: ['websocket'],
    ...options,
  });
  onTestFinished(() => socket.close());
  const next = () =>
    new Promise((resolve) => {
      socket.once('admitted', () => resolve('admitted')).once('refused', resolve);
      socket.once('connect_error', () => resolve('no connection'));
    });
  return { socket, next };
}

const asHost = (secret = newSecret()) => ({ role: 'host', secret });
const asGuest = (code, more) => ({ role: 'guest', secret: newSecret(), code, ...more });
const many = (count, attempt) => Promise.all(Array.from({ length: count }, attempt));
const tally = (outcomes) =>
  outcomes.reduce((all, each) => ({ ...all, [each]: (all[each] ?? 0) + 1 }), {});

test('a guest on polling alone plays, and watches the screen', async () => {
  const { url } = await started();
  const room = await openRoom(url);
  const line = await join(url, room.code, 'Ann', { transports: ['polling'] });
  const receiver = new ScreenReceiver();
  let frame;
  await typeTogether(room, [line], 'HELLO', (index) => {
    if (index > 0) return;
    line.onScreen = (packet) => {
      ({ frame } = receiver.receive(packet));
      line.guest.wantScreen('yes');
    };
    line.guest.wantScreen('from the start');
  });
  await until(() => frame && hashOf(frame) === hashOf(room.run.draw().frame));
});

test('the room and its seats outlast a restart of the server, and no move is lost or doubled', async () => {
  const first = await started();
  const room = await openRoom(first.url);
  const lines = [await join(first.url, room.code, 'Ann'), await join(first.url, room.code, 'Bo')];
  await typeTogether(room, lines, 'BEFORE AFTER', async (index) => {
    if (index !== 5) return;
    await first.stop('SIGKILL');
    await started('--port', new URL(first.url).port);
  });
  expect(room.line.host.roster.members.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
});

test('sockets are taken only from the page’s own origin, or the public one', async () => {
  const { url } = await started('--url', 'https://games.example.org/');
  const outcomeWith = (extraHeaders, more) =>
    connect(url, asHost(), { extraHeaders, ...more }).next();
  for (const transports of [['websocket'], ['polling']]) {
    const origins = [
      new URL(url).origin,
      'https://games.example.org',
      'https://example.org',
      'null',
    ];
    expect(
      await Promise.all(origins.map((origin) => outcomeWith({ origin }, { transports }))),
    ).toEqual(['admitted', 'admitted', 'no connection', 'no connection']);
  }
  expect(await outcomeWith({ 'sec-fetch-site': 'cross-site' })).toBe('no connection');
  expect((await fetch(`${url}socket.io/?EIO=4&transport=polling&j=0`)).status).toBe(403);
});

test('the code gives neither the host’s role nor another’s seat, and a second tab replaces the first', async () => {
  const { url } = await started();
  const room = await openRoom(url);
  const ann = await join(url, room.code, 'Ann');
  expect((await join(url, room.code, 'Ann')).guest.own.name).toBe('Ann 2');
  const stranger = connect(url, asGuest(room.code));
  await stranger.next();
  stranger.socket.emit('toGuests', [room.line.host.roster.members[0].id], '{}');
  expect(await stranger.next()).toBe('not understood');
  expect(await connect(url, asHost(room.code)).next()).toBe('not understood');

  await connect(url, { role: 'guest', ...ann.ticket }).next();
  await connect(url, asHost(room.secret)).next();
  await until(() =>
    [ann, room.line].every(({ connection }) => connection.status.refusal === 'replaced'),
  );
});

test('an empty room is forgotten', async () => {
  const { url } = await started();
  const room = await openRoom(url);
  const ann = await join(url, room.code, 'Ann');
  room.line.host.close();
  room.line.close();
  await until(() => ann.guest.refusal === 'closed');
  await until(async () => (await connect(url, asGuest(room.code)).next()) === 'no such room');
});

test('past each limit comes a refusal, and another room plays on', async () => {
  const { url } = await started('--url', 'https://games.example.org/');
  const from = (address) => ({ extraHeaders: { 'x-forwarded-for': `203.0.113.9, ${address}` } });
  const quiet = await openRoom(url);
  const ann = await join(url, quiet.code, 'Ann', from('192.0.2.1'));

  const secret = newSecret();
  const code = codeOf(roomIdOf(secret));
  await connect(url, asHost(secret)).next();
  const refusalFor = async (messages) => {
    const { socket, next } = connect(url, asGuest(code));
    await next();
    for (const message of messages) socket.emit('toHost', message);
    return next();
  };
  expect(await refusalFor(['x'.repeat(LIMITS.guestMessageBytes + 1)])).toBe('too large');
  expect(await refusalFor(Array(LIMITS.guestMessages + 1).fill('{}'))).toBe('too fast');
  expect(await refusalFor([{ not: 'text' }])).toBe('not understood');
  expect(
    tally(await many(LIMITS.guestsPerRoom + 2, () => connect(url, asGuest(code)).next())),
  ).toEqual({
    admitted: LIMITS.guestsPerRoom,
    'room full': 2,
  });
  expect(
    tally(
      await many(LIMITS.roomsPerAddress + 2, () =>
        connect(url, asHost(), from('192.0.2.2')).next(),
      ),
    ),
  ).toEqual({
    admitted: LIMITS.roomsPerAddress,
    'too many rooms': 2,
  });

  const tryCode = (each, address, more) => connect(url, asGuest(each, more), from(address)).next();
  expect(
    tally(await many(LIMITS.wrongCodesPerMinute + 2, () => tryCode('BBBBBB', '192.0.2.1'))),
  ).toEqual({
    'no such room': LIMITS.wrongCodesPerMinute,
    'too many wrong codes': 2,
  });
  expect(await tryCode(quiet.code, '192.0.2.1')).toBe('too many wrong codes');
  expect(await tryCode(quiet.code, '192.0.2.1', { room: ann.ticket.room })).toBe('admitted');
  expect(await tryCode(quiet.code, '192.0.2.3')).toBe('admitted');
  await typeTogether(quiet, [ann], 'STILL HERE');
});
