/** Ways of carrying on from a recording. Each simply plays it again. */
import type { Files } from '../../engine/disk.ts';
import type { Game } from '../../engine/game.ts';
import { Playback } from '../../engine/playback.ts';
import { checkRecording, type Recording } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import { movesAfterUndo } from '../../engine/undo.ts';
import { addressOf, BORROWED, parameter } from '../address.ts';
import { findCard, loadPage } from '../catalogue.ts';
import { narrate } from '../narration.ts';
import { newJournal, seat } from '../play.ts';
import { live, type Sitting, type Table } from '../state.ts';
import type { StoredSession } from '../storage/database.ts';
import { diskFiles } from '../storage/disk.ts';
import { Journal } from '../storage/journal.ts';
import { standing } from '../storage/ownership.ts';
import { recordingOf } from '../storage/sessions.ts';

export async function resume(table: Omit<Table, 'run'>, stored: StoredSession): Promise<Sitting> {
  const recording = checkRecording(await recordingOf(stored));
  const journal = new Journal(stored.id, stored.borrowed, recording.disk, recording.moves.length);
  return { ...table, run: playThrough(table.page.game, recording, diskFiles.value), journal };
}

/** Makes an earlier session the one in progress again. */
export async function continueSession(stored: StoredSession): Promise<void> {
  const card = findCard(stored.heading.game);
  const page = await loadPage(card);
  const sitting = await resume({ card, page }, stored);
  // On a disk that has changed since, it would write over newer scores and puzzles.
  if (!stored.borrowed && page.game.drive && !areSame(sitting.run.disk.files(), diskFiles.value)) {
    takeOver(sitting, sitting.run.recording());
  } else {
    history.pushState(null, '', addressOfSitting(sitting));
    seat(sitting);
  }
}

export function addressOfSitting({ card, journal }: Sitting): string {
  const address = addressOf({ game: card.id, display: parameter('display') });
  return journal.borrowed ? address + BORROWED + journal.id : address;
}

export function undo(): void {
  const sitting = live.value;
  const kept = sitting && movesAfterUndo(sitting.run);
  if (!sitting || kept === undefined) return;
  const recording = sitting.run.recording();
  const shorter = { ...recording, moves: recording.moves.slice(0, kept), end: { busy: 0 } };
  const run = playThrough(sitting.page.game, shorter, sitting.run.disk.files());
  run.settle();
  narrate(`Move ${kept + 1} is undone.`);
  seat({ ...sitting, run });
}

/** Plays on from where a recording has got to. The player's own game and disk are left as they are. */
export function takeOver({ card, page, run }: Table, { disk }: Recording): void {
  const sitting = { card, page, run, journal: newJournal(true, disk) };
  // A tab that stores nothing keeps the link that it came by, to open again if it takes over.
  if (standing.value === 'owner') history.replaceState(null, '', addressOfSitting(sitting));
  seat(sitting);
}

function areSame(one: Files, other: Files): boolean {
  return Object.keys({ ...one, ...other }).every(
    (name) => one[name]?.join() === other[name]?.join(),
  );
}

function playThrough(game: Game, recording: Recording, disk: Files): Run {
  const playback = new Playback(game, recording, disk);
  playback.advanceTo(Infinity);
  return playback.run;
}
