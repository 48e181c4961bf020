/** A recording's disk, as a link holds it. */
import type { Files, RecordedDisk } from '../engine/disk.ts';
import { InputError, quote } from '../engine/errors.ts';
import { at } from '../engine/lists.ts';
import { pack } from '../engine/packing.ts';
import { fingerprintOf } from '../puzzles/fingerprint.ts';
import { readList, writeList, type List } from '../puzzles/list.ts';
import type { LinkContent, LinkedFile } from './link-content.ts';
import { shippedFile, shippedNameOf } from './shipped-files.ts';

export type FindList = (fingerprint: string) => List | undefined | Promise<List | undefined>;

type LinkedDisk = Pick<LinkContent, 'files' | 'held'>;

/** A link names a list that its reader does not have. */
export class MissingListError extends InputError {
  override name = 'MissingListError';

  constructor(
    readonly fingerprint: string,
    readonly title: string,
  ) {
    const list = title === '' ? 'a list' : `the list ${quote(title)}`;
    super(`This game needs ${list}: first open the link that set it, or add the list’s file.`);
  }
}

/** `contents` has the bytes of each file that has `data`. `named` is the one to leave out. */
export function linkedDisk(disk: RecordedDisk, contents: Files, named?: string): LinkedDisk {
  const held: Uint8Array[] = [];
  const files = Object.entries(disk).map(([name, { size, data, missing }]): LinkedFile => {
    const bytes = data === undefined ? undefined : contents[name];
    if (!bytes) return [name, missing ? 'missing' : 'unopened', size];
    const shipped = shippedNameOf(bytes);
    if (shipped) return [name, 'shipped', shipped];
    if (name === named && name.endsWith('.LST')) {
      const list = readList(bytes);
      return [name, 'list', list.title, fingerprintOf(list)];
    }
    held.push(bytes);
    return [name, 'held', size];
  });
  return { files, held };
}

export async function diskFrom(
  { files, held }: LinkedDisk,
  findList?: FindList,
): Promise<RecordedDisk> {
  const entries: [string, RecordedDisk[string]][] = [];
  let used = 0;
  for (const file of files) {
    const [name] = file;
    if (file[1] === 'shipped') entries.push([name, shippedFile(file[2])]);
    else if (file[1] === 'list') {
      const [, , title, fingerprint] = file;
      const list = await findList?.(fingerprint);
      if (!list) throw new MissingListError(fingerprint, title);
      entries.push([name, recorded(writeList({ ...list, title }))]);
    } else if (file[1] === 'held') entries.push([name, recorded(at(held, used++))]);
    else entries.push([name, { size: file[2], ...(file[1] === 'missing' && { missing: true }) }]);
  }
  return Object.fromEntries(entries);
}

function recorded(bytes: Uint8Array): RecordedDisk[string] {
  return { size: bytes.length, data: pack(bytes) };
}
