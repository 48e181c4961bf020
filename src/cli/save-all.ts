import { existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { about } from './failure.ts';
import { saveFile } from './files.ts';

/** Claims every name before it writes to any, so that one refusal leaves the folder as it was. */
export async function saveAllOrNone(
  files: readonly [path: string, bytes: Uint8Array][],
  force = false,
): Promise<void> {
  const created: string[] = [];
  try {
    for (const [path] of files) {
      const isReplaced = force && existsSync(path);
      await about(path, async () => (await open(path, isReplaced ? 'r+' : 'wx')).close());
      if (!isReplaced) created.push(path);
    }
    for (const [path, bytes] of files) await saveFile(path, bytes, true);
  } catch (error) {
    for (const path of created) await rm(path);
    throw error;
  }
}
