import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Options } from '../../../engine/options.ts';
import { Run } from '../../../engine/run.ts';
import { Segments } from '../../widgets/segments.tsx';
import { NewGameDialog, type NewGameProps } from './new-game-dialog.tsx';

/** For a game whose options are each one of a few values. An empty value leaves the option out. */
export function NewGame(props: NewGameProps): VNode {
  const { game, previous, chosen } = props;
  const [options, setOptions] = useState<Options>({ ...previous?.options, ...chosen });
  const { file, ...others } = options;
  // A session's own file belongs to it alone.
  const ownFiles = file && previous instanceof Run ? previous.disk.startingFiles() : undefined;
  return (
    <NewGameDialog
      {...props}
      setup={() => ({ kind: 'own', files: ownFiles, options: ownFiles ? options : others })}
    >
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
