import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Options } from '../../../engine/options.ts';
import { Segments } from '../../widgets/segments.tsx';
import { NewGameDialog, type NewGameProps } from './new-game-dialog.tsx';

/** For a game whose options are each one of a few values. An empty value leaves the option out. */
export function NewGame(props: NewGameProps): VNode {
  const { game, previous, chosen } = props;
  const [options, setOptions] = useState<Options>({ ...previous?.options, ...chosen });
  return (
    <NewGameDialog {...props} setup={() => ({ kind: 'own', options })}>
      {Object.entries(game.card.options).map(([name, { label, values }]) => (
        <Segments
          key={name}
          label={label}
          choices={values.map(([value, words]) => [value, words])}
          value={options[name] ?? values[0]?.[0] ?? ''}
          onChoose={(value) => setOptions({ ...options, [name]: value || undefined })}
        />
      ))}
    </NewGameDialog>
  );
}
