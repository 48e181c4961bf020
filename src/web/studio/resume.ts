/** Ways of carrying on from a recording. Each simply plays it again. */
import type { Files } from '../../engine/disk.ts';
import type { Game } from '../../engine/game.ts';
import { Playback } from '../../engine/playback.ts';
import { checkRecording, type Recording } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import { movesAfterUndo } from '../../engine/undo.ts';
import { addressOf, BORROWED, parameter } from '../address.ts';
import { newJournal, seat } from '../play.ts';
import { live, narration, type Sitting, type Table } from '../state.ts';
import type { StoredSession } from '../storage/database.ts';
import { diskFiles } from '../storage/disk.ts';
import { Journal } from '../storage/journal.ts';
import { recordingOf } from '../storage/sessions.ts';

export async function resume(table: Omit<Table, 'run'>, stored: StoredSession): Promise<Sitting> {
  const recording = checkRecording(await recordingOf(stored));
  const journal = new Journal(stored.id, stored.borrowed, recording.disk, recording.moves.length);
  return { ...table, run: playThrough(table.page.game, recording, diskFiles.value), journal };
}

export function undo(): void {
  const sitting = live.value;
  const kept = sitting && movesAfterUndo(sitting.run);
  if (!sitting || kept === undefined) return;
  const recording = sitting.run.recording();
  const shorter = { ...recording, moves: recording.moves.slice(0, kept), end: { busy: 0 } };
  const run = playThrough(sitting.page.game, shorter, sitting.run.disk.files());
  run.settle();
  seat({ ...sitting, run });
  narration.value = `Move ${kept + 1} is undone.`;
}

/** Plays on from where a recording has got to. The player's own game and disk are left as they are. */
export function takeOver({ card, page, run }: Table, { disk }: Recording): void {
  const journal = newJournal(true, disk);
  const address = addressOf({ game: card.id, display: parameter('display') });
  history.replaceState(null, '', address + BORROWED + journal.id);
  seat({ card, page, run, journal });
}

function playThrough(game: Game, recording: Recording, disk: Files): Run {
  const playback = new Playback(game, recording, disk);
  playback.advanceTo(Infinity);
  return playback.run;
}
