import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { defaultOf, type Options } from '../../engine/options.ts';
import type { NewGameProps } from '../games/card.ts';
import { NewGameDialog } from '../games/new-game-dialog.tsx';
import { Segments } from '../widgets/segments.tsx';

/** For a game whose options are each one of a few values. An empty value leaves the option out. */
export function NewGame(props: NewGameProps): VNode {
  const { page, previous, chosen } = props;
  const [options, setOptions] = useState<Options>({ ...previous?.options, ...chosen });
  return (
    <NewGameDialog {...props} setup={() => ({ options })}>
      {Object.entries(page.choices ?? {}).map(([name, { label, values }]) => (
        <Segments
          key={name}
          label={label}
          choices={Object.entries(values).sort(([a], [b]) => Number(b === '') - Number(a === ''))}
          value={options[name] ?? defaultOf(page.game.options[name] ?? []) ?? ''}
          onChoose={(value) => setOptions({ ...options, [name]: value || undefined })}
        />
      ))}
    </NewGameDialog>
  );
}
