/** Files are written under other names and then renamed, so a failure leaves things as they were. */
import { randomUUID } from 'node:crypto';
import { accessSync, chmodSync, constants, existsSync, lstatSync, realpathSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../engine/errors.ts';
import { about } from './failure.ts';

export interface Permission {
  /** The file that the command reads, which it never replaces. */
  input?: string;
  force?: boolean;
}

type Output = [path: string, bytes: Uint8Array];

interface Draft {
  /** As the user gave it. */
  name: string;
  path: string;
  destination: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Fails as saving would, and touches nothing. */
export function checkCanSave(path: string, { input, force }: Permission): Promise<void> {
  return about(path, () => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw new InputError('It is a folder, not a file.');
    if (found?.isFile() && input && existsSync(input) && isSameFile(found, statSync(input)))
      throw new InputError('It is the file that is being read; choose another name.');
    if (!force && lstatSync(path, { throwIfNoEntry: false }))
      throw new InputError('The file already exists; add --force to replace it.');
    if (found) accessSync(path, constants.W_OK);
    if (found?.isFile() !== false)
      accessSync(dirname(found ? realpathSync(path) : path), constants.W_OK);
  });
}

/** Saves all of the files and removes the `outdated` ones, or does none of that. */
export async function save(
  outputs: readonly Output[],
  permission: Permission,
  outdated: readonly string[] = [],
): Promise<void> {
  for (const path of [...outputs.map(([path]) => path), ...outdated])
    await checkCanSave(path, permission);

  const drafts: Draft[] = [];
  const tidyUp = (): void => {
    for (const { path } of drafts) rmSync(path, { force: true });
    for (const signal of SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals): void => {
    tidyUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    for (const output of outputs) {
      await about(output[0], () => writeDraft(output, drafts));
      // A signal is heard here and nowhere else, so never between one renaming and the next.
      await setImmediate();
    }
    for (const { name, path, destination } of drafts)
      await about(name, () => renameSync(path, destination));
    for (const path of outdated) await about(path, () => rmSync(path));
  } finally {
    tidyUp();
  }
}

function writeDraft([name, bytes]: Output, drafts: Draft[]): void {
  const old = statSync(name, { throwIfNoEntry: false });
  // A device or a pipe is written to, not replaced.
  if (old && !old.isFile()) {
    writeFileSync(name, bytes);
    return;
  }
  const destination = old ? realpathSync(name) : name;
  const path = join(dirname(destination), `.${randomUUID()}.tmp`);
  drafts.push({ name, path, destination });
  // A crash soon after the renaming could otherwise leave neither the old bytes nor the new.
  writeFileSync(path, bytes, { flush: !!old });
  if (old) chmodSync(path, old.mode);
}

function isSameFile(one: Stats, other: Stats): boolean {
  return one.dev === other.dev && one.ino === other.ino;
}
