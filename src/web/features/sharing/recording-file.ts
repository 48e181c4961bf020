import type { Recording } from '../../../engine/recording.ts';
import { unlessRefused } from '../../../engine/work.ts';
import { shareable } from '../../../formats/shareable.ts';
import { findGame } from '../../games/cards.ts';
import { inSight } from '../../session/progress.ts';
import { download } from '../../widgets/download.ts';
import type { Host } from '../host.ts';

/** A name made of the game and whatever in its seed is safe in any file system. */
export function fileNameFor(
  { game, seed }: Pick<Recording, 'game' | 'seed'>,
  extension: string,
): string {
  const words = seed.slice(0, 48).match(/[a-z\d]+/gi) ?? [];
  return `${[game, ...words].join('-')}.${extension}`;
}

/** One that does not replay cannot be made private, and is saved as it is, so that it is not lost. */
export async function saveRecording({ notes }: Host, recording: Recording): Promise<void> {
  const game = await findGame(recording.game);
  const shared = await inSight(notes, unlessRefused(shareable(game, recording)));
  const json = JSON.stringify(shared ?? recording);
  download(fileNameFor(recording, 'json'), [json, '\n'], 'application/json');
}
