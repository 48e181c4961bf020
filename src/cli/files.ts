import { constants, existsSync } from 'node:fs';
import { open, rm, writeFile } from 'node:fs/promises';
import { about } from './failure.ts';

export function saveFile(
  path: string,
  bytes: Uint8Array | Uint8Array[],
  force = false,
): Promise<void> {
  return about(path, () => writeFile(path, bytes, { flag: force ? 'w' : 'wx' }));
}

/** Fails as saving would, but leaves nothing behind for an interruption to strand. */
export function checkCanSave(path: string, force = false): Promise<void> {
  return about(path, async () => {
    const isReplaced = force && existsSync(path);
    await (await open(path, isReplaced ? constants.O_WRONLY : 'wx')).close();
    if (!isReplaced) await rm(path);
  });
}
