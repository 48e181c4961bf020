import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../engine/words.ts';
import { MOST_FILES } from '../../../../machines/atari-st/floppy.ts';
import { PUZZLES_PER_FILE } from '../../../../puzzles/file.ts';
import { FEWEST_FOR_A_GAME, filesFor, stemOf } from '../../../../puzzles/import/files.ts';
import type { Puzzle } from '../../../../puzzles/puzzle.ts';
import { isPersistent } from '../../../store/persistence.ts';
import type { Host } from '../../card.ts';
import { adding } from '../disk/changes.ts';
import { diskOf } from '../disk/rules.ts';
import { offerNewDisk } from '../disk/running-game.ts';

interface SaveBarProps {
  puzzles: readonly Partial<Puzzle>[];
  /** The name of the file that they came from. */
  source: string | undefined;
  ready: boolean;
  host: Host;
  attempt: (work: () => unknown) => void;
}

const USUAL_MOST_SETS = 5;
const MAY_BE_CLEARED = 'A browser may clear what it stores, so keep your list or save the disk.';

/** A name like the list's that no file on the disk begins with, so that numbering it is safe too. */
function freeName(source: string, taken: readonly string[]): string {
  const isTaken = (stem: string): boolean =>
    taken.some((name) => name.startsWith(stem.slice(0, 7)));
  const stem = stemOf(source);
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem.slice(0, 4)}${copy}_`;
  return name;
}

export function SaveBar({ puzzles, source = 'MYLIST', ready, host, attempt }: SaveBarProps): VNode {
  const [name, setName] = useState(() => freeName(source, Object.keys(diskOf(host).files)));
  const [isSaving, setSaving] = useState(false);
  const [wantedSets, setSets] = useState(USUAL_MOST_SETS);
  const mostSets = Math.min(MOST_FILES / 2, Math.ceil(puzzles.length / PUZZLES_PER_FILE));
  const sets = Math.min(wantedSets, mostSets);
  const saved = puzzles.slice(0, sets * PUZZLES_PER_FILE);

  const store = async (play: boolean): Promise<void> => {
    const { files, notes } = filesFor(saved, name);
    const file = Object.keys(files).find((each) => each.endsWith('.PUZ'));
    const result = await diskOf(host).change(adding(files));
    if (play)
      await host.newGame('wheel', {
        options: { rivals: host.playing()?.run.options.rivals, file },
      });
    const offer = play ? undefined : await offerNewDisk(host);
    host.closeDialog();
    if (result !== 'stored') return;
    const warning = (await isPersistent()) ? [] : [MAY_BE_CLEARED];
    const words = [`Saved ${counted(saved.length, 'puzzle')} on the disk.`, ...notes, ...warning];
    host.notify({ words: words.join(' ') });
    if (offer) host.notify(offer);
  };
  const save = (play: boolean): void => {
    setSaving(true);
    attempt(() => store(play).finally(() => setSaving(false)));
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
        <button disabled={!ready || isSaving || puzzles.length === 0} onClick={() => save(false)}>
          Save to disk
        </button>
        <button class="primary" disabled={!ready || isSaving || tooFew} onClick={() => save(true)}>
          Play now
        </button>
      </div>
    </div>
  );
}
