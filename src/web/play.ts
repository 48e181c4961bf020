/** The game in progress: starting one, and making the player's moves in it. */
import { batch } from '@preact/signals';
import type { RecordedDisk } from '../engine/disk.ts';
import { defaultOf, type Options } from '../engine/options.ts';
import { Run } from '../engine/run.ts';
import { sessionOf, type Session } from '../engine/session.ts';
import { amendAddress } from './address.ts';
import { loop } from './projector.ts';
import { drawSeed } from './seeds.ts';
import {
  addToNotice,
  live,
  notice,
  noticing,
  paused,
  viewing,
  type Sitting,
  type Table,
} from './state.ts';
import { storageFailed } from './storage/database.ts';
import { diskFiles } from './storage/disk.ts';
import { Journal } from './storage/journal.ts';
import { standing } from './storage/ownership.ts';
import { pruneSessions } from './storage/sessions.ts';

const MOVES_WORTH_A_NOTE = 5;

/** This visit's sittings, so that none is lost by looking elsewhere, even with no storage. */
const sittings = new Map<string, Sitting>();

/** A game's own sitting by the game's id, or a borrowed one by its journal's. */
export function sittingOf(id: string): Sitting | undefined {
  return sittings.get(id);
}

/** Puts a game in front of the player or, with none, the chooser. */
export function seat(sitting: Sitting | undefined): void {
  if (sitting) {
    const { journal, card, run } = sitting;
    sittings.set(journal.borrowed ? journal.id : card.id, sitting);
    journal.note(run);
    if (journal !== live.peek()?.journal) pruneSessions(journal.id).catch(reportError);
  }
  batch(() => {
    live.value = sitting;
    viewing.value = undefined;
    paused.value = false;
  });
}

/** Tells where a game went, if the player had got anywhere in it. */
export function noteDisplaced(moves = 0): void {
  const isKept = standing.peek() === 'owner' && !storageFailed.peek();
  if (isKept && moves >= MOVES_WORTH_A_NOTE)
    addToNotice('Your last game is kept under Recent, where you can continue it.');
}

export function newJournal(borrowed: boolean, disk?: RecordedDisk): Journal {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36));
  return new Journal(id.join(''), borrowed, disk);
}

export function begin(
  { card, page }: Omit<Table, 'run'>,
  seed: string | undefined,
  options: Options,
): Sitting {
  const { game } = page;
  const run = new Run(game, {
    seed: seed ?? drawSeed(),
    options,
    disk: game.drive && diskFiles.value,
  });
  return { card, page, run, journal: newJournal(false) };
}

/**
 * Starts the chosen game afresh. A drawn seed stays out of the address bar, or a bookmark would
 * deal the same luck for ever.
 */
export function newGame({ seed, options }: { seed?: string; options?: Options } = {}): void {
  const sitting = live.value;
  if (!sitting) return;
  notice.value = '';
  void noticing(() => {
    // A file is for one game, or for that game again by its seed, and only if it is on this disk.
    const chosen = Object.entries(sitting.page.game.options).map(([name, choice]) => {
      const isFile = choice instanceof RegExp;
      const last = isFile && seed === undefined ? undefined : sitting.run.options[name];
      const value = options?.[name] ?? last ?? '';
      const needless = isFile ? !(value in diskFiles.value) : value === defaultOf(choice);
      return [name, needless ? undefined : value] as const;
    });
    noteDisplaced(sitting.run.moves.length);
    seat(begin(sitting, seed, Object.fromEntries(chosen)));
    amendAddress({ seed, ...Object.fromEntries(chosen) }, '');
  });
}

/** Offers the player's input to the game in progress, at the tick that it has reached by now. */
export function attempt(input: (session: Session) => boolean): boolean {
  const run = live.value?.run;
  if (!run || viewing.value || standing.value === 'ousted') return false;
  loop.catchUp();
  let taken = false as boolean;
  void noticing(() => (taken = input(sessionOf(run))));
  if (taken) {
    paused.value = false;
    notice.value = '';
  }
  return taken;
}

export function press(id: string): boolean {
  return attempt((session) => session.press(id));
}
