/** What the importer took, each open to correction. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import { SHAPES, type Choices, type Report, type Shape } from '../../../puzzles/import/report.ts';
import { LONGEST } from '../../../puzzles/list.ts';

interface ChoicesProps {
  hidden: boolean;
  report: Report;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

type Option = [value: string, label: string];

const SHAPE_NAMES: Record<Shape, string> = {
  rows: 'A table',
  lines: 'One puzzle a line',
  words: 'One puzzle a cell',
  columns: 'A column for each category',
  headings: 'Under headings',
  labelled: 'Category: puzzle',
  records: 'Several lines a puzzle',
};

const ROLES = { puzzleColumn: 'Puzzles', categoryColumn: 'Categories', clueColumn: 'Clues' };

type Role = keyof typeof ROLES;

const SEPARATORS: Option[] = [
  ['', 'None'],
  [',', 'Comma'],
  [';', 'Semicolon'],
  ['\t', 'Tab'],
  ['|', 'Bar'],
];

const ENCODINGS = ['utf-8', 'utf-16le', 'windows-1252', 'windows-1250', 'macintosh'];

/** A long list can have thousands of categories. Those that were cut come first. */
const MOST_CATEGORIES_SHOWN = 60;

/** The importer's doubts, and the readings between which the boards will help to choose. */
export function ShapeChoice({ report, choices, hidden, onChange }: ChoicesProps): VNode | null {
  const { shape, close, warnings } = report;
  // A shape that was chosen has no doubts, so those of the importer's own reading are remembered.
  const doubts = useRef<Shape[]>([]);
  if (!choices.shape && close.length > 0) doubts.current = [shape, ...close];
  const shapes =
    choices.shape || close.length > 0 ? SHAPES.filter((each) => doubts.current.includes(each)) : [];
  const others = warnings.filter((words) => !close.some((each) => words.includes(each)));
  if (shapes.length < 2 && others.length === 0) return null;
  const flipTo = (next: Shape): void =>
    onChange({ sheet: choices.sheet, encoding: choices.encoding, shape: next });
  return (
    <div class="notice doubts" role="group" aria-label="How the list is read">
      {others.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {shapes.length > 1 && (
        <>
          <p>
            This list can be read in more than one way.{' '}
            {hidden ? 'Show the answers to see which is right.' : 'Which gives the right boards?'}
          </p>
          <div class="actions">
            {shapes.map((each) => (
              <button key={each} aria-pressed={each === shape} onClick={() => flipTo(each)}>
                {SHAPE_NAMES[each]}
              </button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}

export function ChoicesForm(props: ChoicesProps): VNode {
  const { report, choices, hidden, onChange } = props;
  const { shape, taken, columns, sheets } = report;
  const { encoding, sheet } = choices;
  const columnOptions = columns.map(({ number, name, example }): Option => [
    String(number),
    `${number}: ${name || (hidden ? '…' : example.slice(0, 24))}`,
  ]);
  /** Choosing another role's column changes the two about. */
  const chooseColumn = (role: Role, column: number): void => {
    const roles = (Object.keys(ROLES) as Role[]).map((each) => {
      const isDisplaced = column > 0 && taken[each] === column;
      return [each, each === role ? column : isDisplaced ? taken[role] : taken[each]] as const;
    });
    onChange({ ...choices, shape, ...Object.fromEntries(roles) });
  };
  const optionsFor = (role: Role): Option[] =>
    role === 'puzzleColumn'
      ? columnOptions
      : [
          ['0', 'None'],
          ...columnOptions.filter(([each]) => taken[role] > 0 || +each !== taken.puzzleColumn),
        ];
  const hasColumns = columns.length > 1 && (shape === 'rows' || shape === 'records');
  return (
    <details>
      <summary>Read it another way</summary>
      <div class="fields">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            value={taken.sheet}
            options={sheets.map((name) => [name, name])}
            onChoose={(chosen) => onChange({ sheet: chosen })}
          />
        )}
        <Select
          label="Shape"
          value={shape}
          options={Object.entries(SHAPE_NAMES)}
          onChoose={(chosen) => onChange({ sheet, encoding, shape: chosen as Shape })}
        />
        {hasColumns &&
          (Object.entries(ROLES) as [Role, string][]).map(([role, label]) => (
            <Select
              key={role}
              label={label}
              value={String(taken[role])}
              options={optionsFor(role)}
              onChoose={(column) => chooseColumn(role, Number(column))}
            />
          ))}
        {taken.form === 'text' && (
          <Select
            label="Separator"
            value={taken.separator ?? ''}
            options={SEPARATORS}
            onChoose={(separator) => onChange({ encoding, separator })}
          />
        )}
        {taken.encoding && (
          <Select
            label="Encoding"
            value={taken.encoding.toLowerCase()}
            options={[...new Set([...ENCODINGS, taken.encoding.toLowerCase()])].map((name) => [
              name,
              name,
            ])}
            onChoose={(chosen) => onChange({ ...choices, encoding: chosen })}
          />
        )}
      </div>
      {!hidden && <Rewordings {...props} />}
    </details>
  );
}

function Rewordings({ report: { categories }, choices, onChange }: ChoicesProps): VNode {
  const shown = categories
    .toSorted((a, b) => Number(b.shortened) - Number(a.shortened))
    .slice(0, MOST_CATEGORIES_SHOWN);
  return (
    <div class="fields">
      {shown.map(({ original, category, count }) => (
        <label key={original}>
          {original || 'No category'} ({counted(count, 'puzzle')})
          <input
            maxLength={LONGEST.category}
            value={choices.rewordings?.[original] ?? category}
            onInput={({ currentTarget: { value } }) =>
              onChange({ ...choices, rewordings: { ...choices.rewordings, [original]: value } })
            }
          />
        </label>
      ))}
    </div>
  );
}

interface SelectProps {
  label: string;
  value: string | undefined;
  options: Option[];
  onChoose: (value: string) => void;
}

function Select({ label, value, options, onChoose }: SelectProps): VNode {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
