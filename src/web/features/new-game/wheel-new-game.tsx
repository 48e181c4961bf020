import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Options } from '../../../engine/options.ts';
import { Segments } from '../../widgets/segments.tsx';
import { Names } from './names.tsx';
import { NewGameDialog, type NewGameProps, type Setup } from './new-game-dialog.tsx';
import './new-game.css';
import { PuzzleChoice, SENT } from './puzzle-choice.tsx';
import {
  LONE_LIVES,
  withStoredFile,
  optionsOf,
  planOf,
  roundsOf,
  type Plan,
  type Way,
} from './play-modes.ts';

const WAYS: Record<Way, [title: string, words: string]> = {
  alone: ['Alone', 'Against the ST, or your own best'],
  friends: ['With friends', 'Two to six, taking turns'],
  class: ['With a class', 'Teams answer aloud, and you judge'],
  original: ['The original', 'The ST’s own strict rules'],
};

// prettier-ignore
const CHOICES = {
  rivals: [['easy', 'Easy'], ['hard', 'Hard'], ['none', `None, ${LONE_LIVES} lives`]],
  rounds: [['1', '1'], ['3', '3'], ['5', '5'], ['all', 'Every puzzle']],
  start: [['wheel', 'Game'], ['shell', 'Shell'], ['desktop', 'Desktop']],
  originalRivals: [['none', 'None'], ['easy', 'Easy'], ['hard', 'Hard']],
} as const;

export function WheelNewGame(props: NewGameProps): VNode {
  const {
    host: { store },
    playing,
    chosen,
  } = props;
  const sent = playing && !playing.isOwn && !playing.contestId ? playing.run : undefined;
  const first = chosen?.file ?? (sent?.options.file && SENT + sent.options.file);
  const isOriginal = !chosen && playing && !playing.run.options.players;
  const [plan, setPlan] = useState((): Plan => ({
    ...withStoredFile(planOf(store).value, store),
    ...(first && { file: first }),
    ...(isOriginal && { way: 'original' }),
  }));
  const [extras, setExtras] = useState<Options>({ file: first });
  const change = (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes });
  const { way } = plan;
  const group = useId();

  const setup = (): Setup => {
    const { file, ...options } = way === 'original' ? extras : optionsOf(plan);
    const isSent = file?.startsWith(SENT) ?? false;
    planOf(store).change(isSent ? { ...plan, file: planOf(store).value.file } : plan);
    return {
      options: { ...options, file: file?.replace(SENT, '') || undefined },
      files: isSent ? sent?.disk.startingFiles() : undefined,
      kind: isSent ? 'challenge' : 'own',
    };
  };
  return (
    <NewGameDialog {...props} setup={setup}>
      <div class="ways" role="radiogroup" aria-label="Way to play">
        {Object.entries(WAYS).map(([each, [title, words]]) => (
          <label key={each}>
            <input
              type="radio"
              name={group}
              aria-label={title}
              checked={each === way}
              onChange={() => change({ way: each as Way })}
            />
            <strong>{title}</strong>
            <small>{words}</small>
          </label>
        ))}
      </div>
      {way === 'original' ? (
        <>
          <Segments
            label="Start in"
            choices={CHOICES.start}
            value={extras.start ?? 'wheel'}
            onChoose={(start) => setExtras({ ...extras, start })}
          />
          <Segments
            label="Rivals"
            choices={CHOICES.originalRivals}
            value={extras.rivals ?? 'none'}
            onChoose={(rivals) => setExtras({ ...extras, rivals })}
          />
          <PuzzleChoice
            store={store}
            sent={sent}
            value={extras.file ?? ''}
            mayWait
            onChoose={(file) => setExtras({ ...extras, file })}
          />
        </>
      ) : (
        <>
          <Names way={way} names={plan[way]} onChange={(names) => change({ [way]: names })} />
          {way === 'alone' && (
            <Segments
              label="Rivals"
              choices={CHOICES.rivals}
              value={plan.rivals}
              onChoose={(rivals) => change({ rivals })}
            />
          )}
          <Segments
            label="Rounds"
            choices={CHOICES.rounds}
            value={roundsOf(plan)}
            onChoose={(rounds) => change(way === 'class' ? { classRounds: rounds } : { rounds })}
          />
          <PuzzleChoice
            store={store}
            sent={sent}
            value={plan.file}
            onChoose={(file) => change({ file })}
          />
        </>
      )}
    </NewGameDialog>
  );
}
