/** Two servers that share a real Redis: `npm run test:redis`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { join, openRoom, started, typeTogether, until } from '../rooms/clients.ts';
import { workspace } from '../support/command.ts';

async function listening(onConnection) {
  const server = createServer(onConnection);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: server.address().port };
}

async function startRedis(port) {
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '']);
  const exited = once(redis, 'exit');
  const stop = () => (redis.kill(), exited);
  onTestFinished(stop);
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  await until(() => log.includes('Ready to accept'));
  return stop;
}

async function freePort() {
  const { server, port } = await listening();
  await once(server.close(), 'close');
  return port;
}

/** A load balancer's part: each connection goes to the first of the servers that takes it. */
async function inFrontOf(...servers) {
  const { server, port } = await listening((client) => {
    const tryFrom = ([next, ...others]) => {
      const upstream = connect(new URL(next.url).port, '127.0.0.1');
      upstream.on('connect', () => client.pipe(upstream).pipe(client));
      upstream.on('error', ({ code }) =>
        code === 'ECONNREFUSED' && others.length > 0 ? tryFrom(others) : client.destroy(),
      );
      client.on('error', () => upstream.destroy());
    };
    tryFrom(servers);
  });
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${port}/`;
}

async function acrossTwoServers() {
  const port = await freePort();
  const stopRedis = await startRedis(port);
  const flags = ['--redis', `redis://127.0.0.1:${port}`];
  const [hosts, guests] = await Promise.all([started(...flags), started(...flags)]);
  const room = await openRoom(await inFrontOf(hosts, guests));
  const url = await inFrontOf(guests, hosts);
  const lines = [await join(url, room.code, 'Ann'), await join(url, room.code, 'Bo')];
  const restartRedis = () => stopRedis().then(() => startRedis(port));
  return { room, lines, hosts, guests, restartRedis };
}

test.each(['hosts', 'guests'])('no move is lost when the %s’ server is killed', async (victim) => {
  const { room, lines, ...servers } = await acrossTwoServers();
  await typeTogether(
    room,
    lines,
    'ONE GOES DOWN',
    (index) => index === 6 && servers[victim].stop('SIGKILL'),
  );
});

test('nor when Redis itself restarts, and a guest on the other server can be removed', async () => {
  const { room, lines, restartRedis } = await acrossTwoServers();
  await typeTogether(room, lines, 'REDIS GOES DOWN', (index) => index === 6 && restartRedis());
  room.line.host.remove(room.line.host.roster.members[0].id);
  await until(() => lines[0].guest.refusal === 'removed');
});

test('a Redis that cannot be reached is one sentence, without its password', async () => {
  const { run, remove } = workspace();
  onTestFinished(remove);
  const url = `redis://:hunter2@127.0.0.1:${await freePort()}`;
  const { status, stderr } = run('--port', '0', '--no-open', '--redis', url);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^Redis: It cannot be used: .*ECONNREFUSED[^\n]*\n$/),
  ]);
  expect(stderr).not.toContain('hunter2');
});
