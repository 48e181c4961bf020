import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Question, Settings } from '../../../puzzles/import/report.ts';
import { inCapitals } from '../../../puzzles/letters.ts';
import { Board } from './board.tsx';

interface QuestionProps {
  question: Question;
  hidden: boolean;
  onChoose: (settings: Settings) => void;
}

/** The importer's choices side by side, each as the boards that it would give. */
export function QuestionChoices({
  question: { question, choices },
  hidden,
  onChoose,
}: QuestionProps): VNode {
  const id = useId();
  // Another choice may have the likeliest answers as its clues.
  const answers = hidden ? (choices[0]?.puzzles.map(({ text }) => text) ?? []) : [];
  const shown = (text: string): string =>
    answers.includes(inCapitals(text)) ? masked(text) : text;
  return (
    <div class="question" role="group" aria-labelledby={id}>
      <p id={id} role="status">
        {question}
      </p>
      <div class="choices">
        {choices.map(({ label, settings, puzzles }) => (
          <button
            key={JSON.stringify(settings)}
            onClick={({ detail }) => detail < 2 && onChoose(settings)}
          >
            <strong>{label}</strong>
            {puzzles.map(({ text, category, clue }, index) => (
              <span key={index} class="sample">
                <Board text={text} hidden={hidden} />
                <span class="unseen">{hidden ? `${text.length} squares` : text}</span>{' '}
                <span class="words">
                  {category && <b>{shown(category)}</b>} {clue && shown(clue)}
                </span>
              </span>
            ))}
          </button>
        ))}
      </div>
    </div>
  );
}

export function masked(text: string): string {
  return text.replace(/\S/gu, '•');
}
