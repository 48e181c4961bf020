import { InputError, plainObject } from './errors.ts';

export type Files = Record<string, Uint8Array>;

/** The disk that a recording began with. Only the files that were opened have their `data`. */
export type RecordedDisk = Record<
  string,
  {
    size: number;
    data?: string;
    missing?: boolean;
    /** Only in an old link, in place of `data`: the name of the shipped file that has these bytes. */
    shipped?: string;
  }
>;

/** What a game that uses its disk tells the engine. No other game's recordings hold a disk. */
export interface Drive {
  shipped(): Files;
  /** Throws if no disk could hold files of these names and sizes. */
  check(sizes: ReadonlyMap<string, number>): void;
  pack(bytes: Uint8Array): string;
  /** Nothing, if the data is not that many bytes. */
  unpack(data: string, size: number): Uint8Array | undefined;
  /** A file as others may see it, of the same size. */
  anonymous?(name: string, bytes: Uint8Array): Uint8Array;
}

interface File {
  size: number;
  /** A replay may know of a file and not have it. */
  bytes: Uint8Array | undefined;
  opened: boolean;
}

/** A run's own files. It notes which of those it began with were opened, for the recording. */
export class Disk {
  /** The names that have been read, in order. */
  readonly opened: string[] = [];
  lastWritten: { name: string; bytes: Uint8Array } | undefined;

  private readonly starting = new Map<string, File>();
  private readonly current: Map<string, File>;

  constructor(
    private readonly drive: Drive | undefined,
    given: Files | undefined,
    recorded: RecordedDisk | undefined,
    private readonly onChange: (name: string, bytes: Uint8Array | undefined) => void,
  ) {
    const supplied = copiesOf(given ?? drive?.shipped() ?? {});
    const listing: RecordedDisk =
      recorded ??
      Object.fromEntries([...supplied].map(([name, { length }]) => [name, { size: length }]));
    drive?.check(new Map(Object.entries(listing).map(([name, { size }]) => [name, size])));

    for (const [name, { size, data, missing }] of Object.entries(listing)) {
      const substitute =
        !missing && supplied.get(name)?.length === size ? supplied.get(name) : undefined;
      const bytes = data === undefined ? substitute : drive?.unpack(data, size);
      if (data !== undefined && !bytes) {
        throw new InputError(`The recording is damaged: its copy of ${name} cannot be read.`);
      }
      this.starting.set(name, { size, bytes, opened: missing === true });
    }
    this.current = new Map(this.starting);
  }

  /** In alphabetical order. */
  names(): string[] {
    return [...this.current.keys()].sort();
  }

  sizeOf(name: string): number | undefined {
    return this.current.get(name)?.size;
  }

  /** Nothing, for a file that is not there or that this replay does not have. */
  read(name: string): Uint8Array | undefined {
    const file = this.current.get(name);
    if (!file) return undefined;
    file.opened = true;
    this.opened.push(name);
    return file.bytes;
  }

  write(name: string, bytes: Uint8Array): void {
    this.current.set(name, { size: bytes.length, bytes, opened: true });
    this.lastWritten = { name, bytes };
    this.onChange(name, bytes);
  }

  remove(name: string): void {
    this.current.delete(name);
    this.onChange(name, undefined);
  }

  files(): Files {
    return filesIn(this.current);
  }

  startingFiles(): Files {
    return filesIn(this.starting);
  }

  record(): { disk?: RecordedDisk } {
    const { drive } = this;
    if (!drive) return {};
    const entries = [...this.starting].map(([name, { size, bytes, opened }]) => {
      const content = bytes ? opened && { data: drive.pack(bytes) } : opened && { missing: true };
      return [name, { size, ...content }] as const;
    });
    return { disk: Object.fromEntries(entries) };
  }
}

export function areSameBytes(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  return (
    one?.length === other?.length && (one ?? []).every((byte, index) => byte === other?.[index])
  );
}

/** The names of the files that were added, removed or changed. */
export function differingFiles(before: Files, after: Files): string[] {
  return Object.keys({ ...before, ...after }).filter(
    (name) => !areSameBytes(before[name], after[name]),
  );
}

export function fitsOn(drive: Drive, files: Files): boolean {
  try {
    drive.check(sizesOf(files));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function sizesOf(files: Files): Map<string, number> {
  return new Map(Object.entries(files).map(([name, { length }]) => [name, length]));
}

function filesIn(files: ReadonlyMap<string, File>): Files {
  return Object.fromEntries(
    [...files].flatMap(([name, { bytes }]) => (bytes ? [[name, bytes.slice()]] : [])),
  );
}

function copiesOf(files: Files): Map<string, Uint8Array> {
  return new Map(
    Object.entries(plainObject('The disk', files)).map(([name, bytes]) => {
      if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1)
        throw new InputError(`${name} must be a Uint8Array.`);
      return [name, new Uint8Array(bytes)];
    }),
  );
}
