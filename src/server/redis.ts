import { once } from 'node:events';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import type { ServerOptions } from 'socket.io';
import { InputError } from '../engine/errors.ts';

/** Throws if Redis cannot be reached at first. After that it reconnects by itself. */
export async function redisAdapter(url: string): Promise<ServerOptions['adapter']> {
  // The adapter does not catch a failed command, so each waits for the connection instead.
  const clients = [0, 1].map(() => new Redis(url, { maxRetriesPerRequest: null })) as [
    Redis,
    Redis,
  ];
  for (const client of clients) client.on('error', () => undefined);
  try {
    await Promise.all(clients.map((client) => once(client, 'ready')));
  } catch (error) {
    for (const client of clients) client.disconnect();
    throw new InputError(
      `It cannot be used: ${(error as Error).message || 'there is no answer'}.`,
      { cause: error },
    );
  }
  const [publisher] = clients;
  const awaitLoss = (): unknown =>
    publisher.once('close', () => console.error('Redis has gone, so rooms wait until it is back.'));
  publisher.on('ready', awaitLoss);
  awaitLoss();
  return createAdapter(...clients, { key: 'reels-and-wheels', requestsTimeout: 2000 });
}
