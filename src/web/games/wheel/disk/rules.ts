import { InputError } from '../../../../engine/errors.ts';
import { WHEEL_DRIVE } from '../../../../games/wheel/game.ts';
import {
  HIGH_SCORE_FILE,
  readHighScores,
  scoresAdded,
} from '../../../../games/wheel/high-scores.ts';
import { topTen, writeHighScores } from '../../../../games/wheel/high-scores.ts';
import type { HighScore } from '../../../../games/wheel/view.ts';
import { spareName } from '../../../../machines/atari-st/floppy.ts';
import type { StoredDisk } from '../../../store/disk.ts';
import type { DiskRules } from '../../../store/merging.ts';
import type { Host } from '../../card.ts';

export const DISK_RULES: DiskRules = {
  drive: WHEEL_DRIVE,
  spareName,
  isScores: (name) => /\.(HI|BAD)$/.test(name),
  merge(name, before, after, stored) {
    const [theirs, ours] = name === HIGH_SCORE_FILE ? [scoresIn(stored), scoresIn(after)] : [];
    return (
      theirs && ours && writeHighScores(topTen(theirs, scoresAdded(scoresIn(before) ?? [], ours)))
    );
  },
};

export function diskOf({ store }: Host): StoredDisk {
  return store.disk(DISK_RULES);
}

/** Nothing, for a file that is damaged. */
function scoresIn(bytes: Uint8Array | undefined): HighScore[] | undefined {
  try {
    return bytes ? readHighScores(bytes) : [];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
