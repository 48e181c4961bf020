/** Disk A:, as it lasts between visits. A run works on a copy, and the one in progress writes back. */
import { signal } from '@preact/signals';
import { sizesOf, type Drive, type Files } from '../../engine/disk.ts';
import { database, store } from './database.ts';

/** Each file's new bytes, or nothing to remove it. */
export type Changes = Record<string, Uint8Array | undefined>;

/** The names of the shipped files that this browser has been given, whatever became of them. */
const GIVEN = 'shipped';

export const diskFiles = signal<Files>({});

let loading: Promise<void> | undefined;

export function loadDisk(drive: Drive): Promise<void> {
  return (loading ??= load(drive));
}

export function changeDisk(changes: Changes): void {
  const entries = Object.entries({ ...diskFiles.value, ...changes });
  diskFiles.value = Object.fromEntries(
    entries.flatMap(([name, bytes]) => (bytes ? [[name, bytes]] : [])),
  );
  for (const [name, bytes] of Object.entries(changes)) store('disk', name, bytes);
}

async function load(drive: Drive): Promise<void> {
  const open = await database;
  const [names = [], contents = [], given = []] = await Promise.all([
    open?.getAllKeys('disk'),
    open?.getAll('disk'),
    open?.get('settings', GIVEN) as Promise<string[] | undefined> | undefined,
  ]);
  diskFiles.value = Object.fromEntries(contents.map((bytes, index) => [names[index] ?? '', bytes]));

  // A shipped file is offered once: it never replaces a user's, or comes back after being removed.
  const offered = Object.entries(drive.shipped()).filter(([name]) => !given.includes(name));
  if (offered.length === 0) return;
  for (const [name, bytes] of offered) {
    if (!names.includes(name) && fits(drive, { ...diskFiles.value, [name]: bytes }))
      changeDisk({ [name]: bytes });
  }
  store('settings', GIVEN, [...given, ...offered.map(([name]) => name)]);
}

function fits(drive: Drive, files: Files): boolean {
  try {
    drive.check(sizesOf(files));
    return true;
  } catch {
    return false;
  }
}
