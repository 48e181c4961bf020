import { createReadStream, existsSync } from 'node:fs';
import { open, rm, writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { about } from './failure.ts';

/** Reads one byte past the limit, which is enough to have the file refused. */
export function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit }));
}

export function saveFile(
  path: string,
  bytes: Uint8Array | Uint8Array[],
  force = false,
): Promise<void> {
  return about(path, () => writeFile(path, bytes, { flag: force ? 'w' : 'wx' }));
}

/** Fails as saving would, but leaves nothing behind for an interruption to strand. */
export async function checkCanSave(path: string, force = false): Promise<void> {
  if (await claim(path, force)) await rm(path);
}

/** Claims every name before it writes to any, so that one refusal leaves the folder as it was. */
export async function saveAllOrNone(
  files: readonly [path: string, bytes: Uint8Array][],
  force = false,
): Promise<void> {
  const created: string[] = [];
  try {
    for (const [path] of files) if (await claim(path, force)) created.push(path);
    for (const [path, bytes] of files) await saveFile(path, bytes, true);
  } catch (error) {
    for (const path of created) await rm(path);
    throw error;
  }
}

/** Opens a file as if to write it, and returns whether that created it. */
function claim(path: string, force: boolean): Promise<boolean> {
  return about(path, async () => {
    const isReplaced = force && existsSync(path);
    await (await open(path, isReplaced ? 'r+' : 'wx')).close();
    return !isReplaced;
  });
}
