/** A link leaves out the bytes of a shipped file, and names it instead. */
import { areSameBytes, type RecordedDisk } from '../engine/disk.ts';
import { InputError, quote } from '../engine/errors.ts';
import { pack } from '../engine/packing.ts';
import { shippedDisk } from '../puzzles/shipped.ts';

/** Packing is slow enough to tell, over a thousand links. */
const packed = new Map<string, string>();

export function shippedNameOf(bytes: Uint8Array): string | undefined {
  return Object.entries(shippedDisk()).find(([, each]) => areSameBytes(each, bytes))?.[0];
}

export function shippedFile(name: string): RecordedDisk[string] {
  const bytes = new Map(Object.entries(shippedDisk())).get(name);
  if (!bytes)
    throw new InputError(`The link needs ${quote(name)}, which came with a newer version.`);
  const data = packed.get(name) ?? pack(bytes);
  packed.set(name, data);
  return { size: bytes.length, data };
}
