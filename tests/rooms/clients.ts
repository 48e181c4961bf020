/** Hosts and guests in Node, on real sockets. */
import { expect, onTestFinished } from 'vitest';
import { CLI, serve } from '../../scripts/serve.js';
import { Run } from '../../src/engine/run.ts';
import { findGame } from '../../src/games/find.ts';
import { newSecret } from '../../src/rooms/connection.ts';
import { GuestConnection } from '../../src/rooms/guest-connection.ts';
import { HostConnection } from '../../src/rooms/host-connection.ts';
import { codeOf, roomIdOf } from '../../src/rooms/ids.ts';
import { emptyRoster } from '../../src/rooms/roster.ts';

export const until = (condition) =>
  expect.poll(condition, { timeout: 20_000, interval: 10 }).toBeTruthy();

export async function started(...flags) {
  const server = await serve(CLI, ...flags);
  onTestFinished(() => server.stop());
  return server;
}

export async function openRoom(url, options) {
  const secret = newSecret();
  const room = { code: codeOf(roomIdOf(secret)), secret };
  const hooks = {
    catchUp: () => room.run?.settle(),
    picture: () => room.run.draw().frame,
    changed() {},
  };
  room.line = new HostConnection(url, secret, emptyRoster(), hooks, options);
  room.start = (game, given) => {
    const { host } = room.line;
    room.run = new Run(findGame(game), {
      seed: 'demo',
      options: host.deal(game, { file: 'KIDS.PUZ', ...given }),
    });
    host.setRun(room.run);
  };
  onTestFinished(() => room.line.close());
  await until(() => room.line.connection.status.isOpen);
  return room;
}

export async function join(url, code, name, options) {
  const line = new GuestConnection(
    url,
    { code, name, secret: newSecret() },
    () => undefined,
    options,
  );
  onTestFinished(() => line.close());
  await until(() => line.guest.own);
  return line;
}

/** The guests share one seat and type a line between them, a key at a time. */
export async function typeTogether(room, lines, text, afterKey = () => undefined) {
  room.start('wheel', { rules: 'friendly', players: 'TEAM' });
  const [{ guest: first }] = lines;
  await until(() => first.state.show);
  first.move('solve');
  await until(() => lines.every(({ guest }) => guest.state.show?.input === ''));
  for (const [index, key] of [...text].entries()) {
    const { guest } = lines[index % lines.length];
    guest.move(`key:${key}`);
    await afterKey(index);
    await until(() => guest.pending.length === 0);
  }
  await until(() => lines.every(({ guest }) => guest.state.show.input === text));
  expect(room.run.moves.map(([, action]) => action)).toEqual([
    'solve',
    ...[...text].map((key) => `key:${key}`),
  ]);
}
