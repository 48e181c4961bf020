/** Bytes as text, in raw deflate and base64. This loads fflate, so import it only where needed. */
import { deflateSync, Inflate, strFromU8, strToU8, type DeflateOptions } from 'fflate';

// Node and browsers both have these, but the core is compiled with the types of neither.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

/** Deflate can grow a thousandfold, so it is opened a little at a time. */
const CHUNK_BYTES = 1024;

/**
 * Twice the largest stored block. Input that gives nothing for longer lies past the stream's end,
 * where fflate would copy all of it again for every chunk.
 */
const LONGEST_SILENCE = 128 * 1024;

export type Unpacked = Uint8Array | 'damaged' | 'too large';

export function pack(bytes: Uint8Array): string {
  return btoa(strFromU8(deflate(bytes), true));
}

export function unpack(base64: string, mostBytes: number): Unpacked {
  try {
    return inflate(strToU8(atob(base64), true), mostBytes);
  } catch {
    return 'damaged';
  }
}

export function deflate(bytes: Uint8Array, level: DeflateOptions['level'] = 9): Uint8Array {
  return deflateSync(bytes, { level });
}

export function inflate(packed: Uint8Array, mostBytes: number): Unpacked {
  const chunks: Uint8Array[] = [];
  let [size, silence] = [0, 0];
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    silence = chunk.length > 0 ? 0 : silence + CHUNK_BYTES;
  });
  try {
    for (let start = 0; start < packed.length; start += CHUNK_BYTES) {
      inflater.push(
        packed.subarray(start, start + CHUNK_BYTES),
        start + CHUNK_BYTES >= packed.length,
      );
      if (size > mostBytes) return 'too large';
      if (silence > LONGEST_SILENCE) return 'damaged';
    }
  } catch {
    return 'damaged';
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}
