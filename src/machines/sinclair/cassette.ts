/** What LOAD reads and SAVE writes: one long tape that winds back when it reaches its end. */
import type { Disk } from '../../engine/disk.ts';
import { sum } from '../../engine/lists.ts';
import { fail } from './reports.ts';
import { NAME_LENGTH, writeTape, type TapeFile } from './tape.ts';

/** The most that a session's tapes may come to. */
export const [MOST_TAPES, MOST_BYTES] = [100, 1_000_000];

export function haveRoom(sizes: ReadonlyMap<string, number>): boolean {
  return sizes.size <= MOST_TAPES && sum([...sizes.values()]) <= MOST_BYTES;
}

export class Cassette {
  private files: TapeFile[] = [];
  private position = 0;
  /** What has been saved, by the name of its file on the disk. */
  private readonly saved = new Map<string, TapeFile[]>();

  /** `more` gives the files of the next tape that there is, when these have not got what is wanted. */
  constructor(
    private readonly disk: Disk,
    private readonly more?: () => TapeFile[] | undefined,
  ) {}

  /** Joins a tape on, and winds to its beginning. */
  insert(files: readonly TapeFile[]): void {
    this.position = this.files.length;
    this.files = this.files.concat(files);
  }

  /** The files that go by, up to the next of that kind and name. An empty name is any. */
  windTo(kind: TapeFile['kind'], name: string): TapeFile[] {
    const wanted = name.slice(0, NAME_LENGTH).padEnd(NAME_LENGTH);
    const isWanted = (file: TapeFile): boolean =>
      file.kind === kind && (name === '' || file.name.padEnd(NAME_LENGTH) === wanted);
    while (!this.files.some(isWanted)) this.insert(this.more?.() ?? fail('R'));
    const start = this.files.slice(this.position).some(isWanted) ? this.position : 0;
    const ahead = this.files.slice(start);
    const passed = ahead.slice(0, ahead.findIndex(isWanted) + 1);
    this.position = start + passed.length;
    return passed;
  }

  /** Files of one name share a tape, on which each takes the place of any of its kind. */
  save(file: TapeFile): void {
    const stem = file.name.toUpperCase().replace(/[^\w-]/g, '');
    const name = `${stem.slice(0, 8) || 'SAVED'}.TAP`;
    const isOther = (each: TapeFile): boolean =>
      each.kind !== file.kind || each.name.trimEnd() !== file.name.trimEnd();
    const tape = [...(this.saved.get(name) ?? []).filter(isOther), file];
    const bytes = writeTape(tape);
    const sizes = new Map(this.disk.names().map((each) => [each, this.disk.sizeOf(each) ?? 0]));
    if (!haveRoom(sizes.set(name, bytes.length))) fail('U');
    this.saved.set(name, tape);
    this.files = [...this.files.filter(isOther), file];
    this.disk.write(name, bytes);
  }
}
