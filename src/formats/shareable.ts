/** What may leave the page: a recording with only what its replay needs. See docs/recordings.md. */
import { identityIn } from '../contests/identity.ts';
import { areSameBytes, type Drive, type RecordedDisk } from '../engine/disk.ts';
import type { Game } from '../engine/game.ts';
import { checked, Playback, playingThrough } from '../engine/playback.ts';
import type { Draft, Recording } from '../engine/recording.ts';
import type { Run } from '../engine/run.ts';
import { unlessRefused, type Work } from '../engine/work.ts';
import { neutralNames } from './neutral-names.ts';

/** The controls that choose a file on the screen. */
const NAMES_A_FILE = /^((?:file|open|select):)(.*)$/s;

/** Throws if a recording that has a disk does not verify. */
export function* shareable(game: Game, recording: Recording): Work<Recording> {
  const { drive } = game;
  if (!drive) return recording;
  const playback = new Playback(game, recording);
  const { run } = playback;
  const written = new Set<string>();
  run.observe({ cue: (cue) => cue.kind === 'file' && written.add(cue.name) });
  yield* playback.advancingTo(Infinity);
  const outline = outlineOf(run);
  const id = identityIn(run, recording);
  // Whoever watches it sees the machine finish what it was doing.
  run.settle();

  const disk = neededDisk(drive, recording.disk ?? {}, run);
  const shipped = drive.shipped();
  const unopened = Object.entries(disk)
    .filter(([name, { size }]) => size !== shipped[name]?.length)
    .map(([name]) => name)
    .filter((name) => !run.disk.opened.includes(name) && !written.has(name));
  const all = [...new Set([...Object.keys(disk), ...written])];
  const hiding = (names: readonly string[]): Work<Recording | undefined> =>
    replayed(game, renamed({ ...recording, disk }, neutralNames(all, new Set(names))), outline);

  let shared = yield* hiding(unopened);
  if (!shared) {
    // A name that was typed, even for a file that was then left alone, must stay as it is.
    const hidden: string[] = [];
    for (const name of unopened) if (yield* hiding([...hidden, name])) hidden.push(name);
    shared = yield* hiding(hidden);
  }
  if (!shared) throw new Error('The recording plays differently without its private parts.');
  const isRenamed = shared.moves.some(([, action], move) => action !== recording.moves[move]?.[1]);
  return isRenamed ? { ...shared, id } : shared;
}

/** A recording that was cut short may hold files that only a later game opened. */
function neededDisk(drive: Drive, disk: RecordedDisk, run: Run): RecordedDisk {
  const contents = run.disk.startingFiles();
  const files = Object.entries(disk).map(([name, file]) => {
    const bytes = file.data === undefined ? undefined : contents[name];
    if (!run.disk.opened.includes(name)) return [name, { size: file.size }] as const;
    const anonymous = bytes && drive.anonymous?.(name, bytes);
    const isChanged = anonymous && !areSameBytes(anonymous, bytes);
    return [name, isChanged ? { ...file, data: drive.pack(anonymous) } : file] as const;
  });
  return Object.fromEntries(files);
}

/** Without its checks, which cover names. */
function renamed(recording: Recording, names: ReadonlyMap<string, string>): Draft {
  const { disk = {}, moves, end } = recording;
  const nameFor = (name: string): string => names.get(name) ?? name;
  return {
    ...recording,
    disk: Object.fromEntries(Object.entries(disk).map(([name, file]) => [nameFor(name), file])),
    moves: moves.map(([waited, action]) => [
      waited,
      action.replace(NAMES_A_FILE, (_, verb: string, name: string) => verb + nameFor(name)),
    ]),
    end: 'busy' in end ? end : { waited: end.waited },
  };
}

/** Nothing, unless it is still the same game. */
function* replayed(game: Game, draft: Draft, outline: string): Work<Recording | undefined> {
  const run = yield* unlessRefused(playingThrough(game, draft));
  return run && outlineOf(run) === outline ? checked(game, draft, run).recording : undefined;
}

function outlineOf(run: Run): string {
  const { tick, disk, prompt } = run;
  return JSON.stringify([tick, disk.opened, run.results(), prompt?.controls.length]);
}
