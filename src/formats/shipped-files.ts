/** A link leaves out the bytes of a shipped file, and names it instead. See docs/recordings.md. */
import { areSameBytes } from '../engine/disk.ts';
import { InputError, quote } from '../engine/errors.ts';
import { pack, unpack } from '../engine/packing.ts';
import type { Recording } from '../engine/recording.ts';
import { shippedDisk } from '../puzzles/shipped.ts';

/** Packing is slow enough to tell, over a thousand links. */
const packed = new Map<string, string>();

export function shippedNameOf(bytes: Uint8Array): string | undefined {
  return Object.entries(shippedDisk()).find(([, each]) => areSameBytes(each, bytes))?.[0];
}

export function withoutShippedFiles(recording: Recording): Recording {
  return withEachFile(recording, ({ data, ...file }) => {
    const bytes = data === undefined ? 'damaged' : unpack(data, file.size);
    const shipped = typeof bytes === 'string' ? undefined : shippedNameOf(bytes);
    return shipped ? { ...file, shipped } : { ...file, data };
  });
}

export function withShippedFiles(recording: Recording): Recording {
  return withEachFile(recording, ({ shipped, ...file }) => {
    if (shipped === undefined) return file;
    const bytes = new Map(Object.entries(shippedDisk())).get(shipped);
    if (!bytes)
      throw new InputError(`The link needs ${quote(shipped)}, which came with a newer version.`);
    const data = packed.get(shipped) ?? pack(bytes);
    packed.set(shipped, data);
    return { ...file, data };
  });
}

type File = NonNullable<Recording['disk']>[string];

function withEachFile(recording: Recording, change: (file: File) => File): Recording {
  if (!recording.disk) return recording;
  const files = Object.entries(recording.disk).map(([name, file]) => [name, change(file)] as const);
  return { ...recording, disk: Object.fromEntries(files) };
}
