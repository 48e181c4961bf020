import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Options } from '../../../../engine/options.ts';
import { Segments } from '../../../widgets/segments.tsx';
import type { NewGameProps, Setup } from '../../card.ts';
import { NewGameDialog } from '../../new-game-dialog.tsx';
import { diskOf } from '../disk/rules.ts';
import { Names } from './names.tsx';
import './new-game.css';
import { PuzzleChoice, SENT } from './puzzle-choice.tsx';
import { LONE_LIVES, onDisk, optionsOf, planOf, roundsOf, type Plan, type Way } from './ways.ts';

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

export function NewGame(props: NewGameProps): VNode {
  const { host, chosen } = props;
  const { files } = diskOf(host);
  const playing = host.playing();
  const sent = playing?.origin.borrowed && !playing.origin.contest ? playing.run : undefined;
  const first = chosen?.file ?? (sent?.options.file && SENT + sent.options.file);
  const [plan, setPlan] = useState(() => ({
    ...onDisk(planOf(host).value, files),
    ...(first && { file: first }),
  }));
  const [extras, setExtras] = useState<Options>({ file: first });
  const change = (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes });
  const { way } = plan;
  const group = useId();

  const setup = (): Setup => {
    const { file, ...options } = way === 'original' ? extras : optionsOf(plan);
    const borrowed = file?.startsWith(SENT) ?? false;
    planOf(host).change(borrowed ? { ...plan, file: planOf(host).value.file } : plan);
    return {
      options: { ...options, file: file?.replace(SENT, '') || undefined },
      files: borrowed ? sent?.disk.startingFiles() : undefined,
      borrowed,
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
            files={files}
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
            files={files}
            sent={sent}
            value={plan.file}
            onChoose={(file) => change({ file })}
          />
        </>
      )}
    </NewGameDialog>
  );
}
