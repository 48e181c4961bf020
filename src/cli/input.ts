import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

/** Reads one byte past the limit, which is enough to have the file refused. */
export function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit }));
}
