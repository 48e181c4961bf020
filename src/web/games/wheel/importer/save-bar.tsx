import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../engine/words.ts';
import { MOST_FILES } from '../../../../machines/atari-st/floppy.ts';
import { PUZZLES_PER_FILE } from '../../../../puzzles/file.ts';
import { FEWEST_FOR_A_GAME, filesFor, stemOf } from '../../../../puzzles/import/files.ts';
import type { Puzzle } from '../../../../puzzles/puzzle.ts';
import { notice, noticing } from '../../../state.ts';
import { diskFiles } from '../../../storage/disk.ts';
import { addFiles } from '../disk/changes.ts';

interface SaveBarProps {
  puzzles: readonly Puzzle[];
  /** The name of the file that they came from. */
  source: string | undefined;
  ready: boolean;
  trouble: Signal<string>;
  onDone: () => void;
}

const USUAL_MOST_SETS = 5;

/** A name like the list's that no file on the disk begins with, so that numbering it is safe too. */
function freeName(source: string): string {
  const isTaken = (stem: string): boolean =>
    Object.keys(diskFiles.value).some((name) => name.startsWith(stem.slice(0, 7)));
  const stem = stemOf(source);
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem.slice(0, 4)}${copy}_`;
  return name;
}

export function SaveBar({
  puzzles,
  source = 'MYLIST',
  ready,
  trouble,
  onDone,
}: SaveBarProps): VNode {
  const [name, setName] = useState(() => freeName(source));
  const [wantedSets, setSets] = useState(USUAL_MOST_SETS);
  const mostSets = Math.min(MOST_FILES / 2, Math.ceil(puzzles.length / PUZZLES_PER_FILE));
  const sets = Math.min(wantedSets, mostSets);
  const saved = puzzles.slice(0, sets * PUZZLES_PER_FILE);

  const save = (play: boolean): void => {
    const work = (): void => {
      const { files, notes } = filesFor(saved, name);
      const file = Object.keys(files).find((each) => each.endsWith('.PUZ'));
      if (!addFiles(files, play ? { start: 'wheel', file } : {})) return;
      notice.value = [`Saved ${counted(saved.length, 'puzzle')} on disk A:.`, ...notes].join(' ');
      onDone();
    };
    void noticing(work, undefined, trouble);
  };
  const tooFew = puzzles.length < FEWEST_FOR_A_GAME;
  return (
    <div class="row">
      <strong aria-live="polite">
        {saved.length < puzzles.length && `The first ${saved.length} of `}
        {counted(puzzles.length, 'puzzle')}
        {tooFew && `; a game needs ${FEWEST_FOR_A_GAME}`}
      </strong>
      {mostSets > 1 && (
        <label>
          Files
          <input
            type="number"
            min={1}
            max={mostSets}
            value={sets}
            onChange={(event) =>
              setSets(Math.max(1, Math.floor(event.currentTarget.valueAsNumber) || 1))
            }
          />
        </label>
      )}
      <label>
        Name
        <input maxLength={8} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <div class="actions">
        <button disabled={!ready || puzzles.length === 0} onClick={() => save(false)}>
          Save to disk
        </button>
        <button class="primary" disabled={!ready || tooFew} onClick={() => save(true)}>
          Play now
        </button>
      </div>
    </div>
  );
}
