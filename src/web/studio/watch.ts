/** Opening a recording, and moving about in it. */
import { batch } from '@preact/signals';
import { Playback } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import { survey } from '../../engine/survey.ts';
import { readLink, readRecordingOrLink } from '../../formats/link.ts';
import { LARGEST_FILE } from '../../formats/recording-file.ts';
import { findCard, loadPage } from '../catalogue.ts';
import { notice, paused, viewing } from '../state.ts';
import { diskFiles } from '../storage/disk.ts';
import { readUpTo } from '../upload.ts';
import { Player } from './player.tsx';
import { takeOver } from './resume.ts';

export async function openFile(file: File): Promise<void> {
  await watch(readRecordingOrLink(await readUpTo(file, LARGEST_FILE)));
}

export async function openLink(link: string): Promise<void> {
  await watch(readLink(link));
}

/** Verifies the whole recording first, so that a bad one never displaces the game on the screen. */
export async function watch(recording: Recording): Promise<void> {
  const card = findCard(recording.game);
  const page = await loadPage(card);
  const found = survey(page.game, recording);
  const playback = new Playback(page.game, recording, diskFiles.value);
  const table = { card, page, run: playback.run };
  batch(() => {
    paused.value = false;
    notice.value = '';
    if (recording.moves.length > 0) {
      viewing.value = { ...table, ...found, recording, playback, Player };
      return;
    }
    takeOver(table, recording);
    notice.value = 'A challenge! You have the same luck as whoever sent it.';
  });
}
