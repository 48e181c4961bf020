import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '../../../engine/run.ts';
import { diskOf } from '../../games/wheel/disk.ts';
import { faultOf } from '../../games/wheel/lists.ts';
import type { Store } from '../../store/store.ts';
import { labelled } from '../lists/library.ts';

/** Marks the value of a file that came with a link, and is not the one of that name on disk A:. */
export const SENT = 'sent:';

const SHIPPED: Partial<Record<string, string>> = {
  'GENERAL.PUZ': 'General knowledge',
  'KIDS.PUZ': 'For children',
  'RETRO.PUZ': 'Old computers and games',
};

interface PuzzleChoiceProps {
  store: Store;
  /** The game that came with a link, if that is what is being played. */
  sent: Run | undefined;
  value: string;
  /** Whether the choice may be left to the ST's selector. */
  mayWait?: boolean;
  onChoose: (file: string) => void;
}

export function PuzzleChoice({ store, sent, value, mayWait, onChoose }: PuzzleChoiceProps): VNode {
  const lists = useMemo(
    () => labelled(store.lists.rows).filter(({ rows }) => rows.some((row) => !faultOf(row))),
    [store.lists.rows],
  );
  const others = Object.keys(diskOf(store).files).filter((name) => name.endsWith('.PUZ'));
  const offered = [
    ...(mayWait || value === '' ? [['', 'Choose in the game']] : []),
    ...(sent?.options.file ? [[SENT + sent.options.file, 'Those from the link']] : []),
    ...lists.map(({ file, label }) => [file, label]),
    ...others.sort().map((name) => [name, SHIPPED[name] ?? name]),
  ];
  return (
    <label class="setting">
      <span>Puzzles</span>
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {offered.map(([name, words]) => (
          <option key={name} value={name}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
