/** How Wheel's runs get their files from the store, and how what they write is merged back. */
import { ifValid } from '../../../engine/errors.ts';
import { WHEEL_DRIVE } from '../../../games/wheel/drive.ts';
import {
  HIGH_SCORE_FILE,
  readHighScores,
  scoresAdded,
  topTen,
  writeHighScores,
} from '../../../games/wheel/high-scores.ts';
import type { HighScore } from '../../../games/wheel/view.ts';
import { spareName } from '../../../machines/atari-st/floppy.ts';
import type { StoredDisk } from '../../store/disk.ts';
import type { DiskRules } from '../../store/file-changes.ts';
import type { Store } from '../../store/store.ts';
import type { GameDisk } from '../card.ts';
import { carryOver } from './carry-over.ts';
import { listFiles } from './lists.ts';

const RULES: DiskRules = {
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

export const WHEEL_DISK: GameDisk = {
  rules: RULES,
  async load(store) {
    await Promise.all([diskOf(store).load(), store.lists.load()]);
  },
  files: (store, file) => ({
    ...diskOf(store).files,
    ...listFiles(store.lists.rows.values(), file),
  }),
  carryOver,
};

export function diskOf(store: Store): StoredDisk {
  return store.disk(RULES);
}

/** Nothing, for a file that is damaged. */
function scoresIn(bytes: Uint8Array | undefined): HighScore[] | undefined {
  return bytes ? ifValid(() => readHighScores(bytes)) : [];
}
