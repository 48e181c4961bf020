import type { VNode } from 'preact';
import { counted } from '../../../../engine/words.ts';
import type { Choices, Report } from '../../../../puzzles/import/report.ts';
import { CATEGORY_LENGTH } from '../../../../puzzles/puzzle.ts';

interface ChoicesFormProps {
  /** There is none when the last choice made the list unreadable. */
  report: Report | undefined;
  choices: Choices;
  isFile: boolean;
  hidden: boolean;
  onChange: (choices: Choices) => void;
}

type Option = [value: string, label: string];

const SEPARATORS: Option[] = [
  ['', 'None'],
  [',', 'Comma'],
  [';', 'Semicolon'],
  ['\t', 'Tab'],
  ['|', 'Bar'],
];

const ENCODINGS = ['UTF-8', 'UTF-16LE', 'windows-1252', 'windows-1250', 'macintosh'];

/** A long list can have thousands of categories. Those that were cut come first. */
const MOST_CATEGORIES_SHOWN = 60;

/** What the importer took, each open to correction. */
export function ChoicesForm({
  report,
  choices,
  isFile,
  hidden,
  onChange,
}: ChoicesFormProps): VNode {
  if (!report) return <button onClick={() => onChange({})}>Undo my choices</button>;
  const { taken, columns, sheets, categories } = report;
  const columnOptions = columns.map(({ number, name, example }): Option => [
    String(number),
    `${number}: ${name || (hidden ? '…' : example.slice(0, 24))}`,
  ]);
  const chooseColumn = (changed: Choices): void => {
    const { puzzleColumn, categoryColumn } = { ...taken, ...changed };
    // Choosing the other one's column changes the two about.
    const swapped = { puzzleColumn: taken.categoryColumn, categoryColumn: taken.puzzleColumn };
    onChange({
      ...choices,
      ...(puzzleColumn === categoryColumn ? swapped : { puzzleColumn, categoryColumn }),
    });
  };
  const { rewordings, encoding } = choices;
  const cut = categories.filter(({ shortened }) => shortened);
  const shown = [...cut, ...categories.filter(({ shortened }) => !shortened)].slice(
    0,
    MOST_CATEGORIES_SHOWN,
  );
  return (
    <>
      <div class="fields">
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            value={taken.sheet}
            options={sheets.map((name) => [name, name])}
            onChoose={(sheet) => onChange({ sheet })}
          />
        )}
        <Select
          label="Puzzles"
          value={String(taken.puzzleColumn)}
          options={columnOptions}
          onChoose={(column) => chooseColumn({ puzzleColumn: Number(column) })}
        />
        <Select
          label="Categories"
          value={String(taken.categoryColumn)}
          options={[
            ['0', 'None'],
            ...columnOptions.filter(
              ([number]) => taken.categoryColumn > 0 || Number(number) !== taken.puzzleColumn,
            ),
          ]}
          onChoose={(column) => chooseColumn({ categoryColumn: Number(column) })}
        />
        {taken.form === 'text' && (
          <Select
            label="Separator"
            value={taken.separator ?? ''}
            options={SEPARATORS}
            onChoose={(separator) => onChange({ rewordings, encoding, separator })}
          />
        )}
        {isFile && taken.encoding && (
          <Select
            label="Encoding"
            value={taken.encoding.toLowerCase()}
            options={[
              ...new Set([...ENCODINGS, taken.encoding].map((name) => name.toLowerCase())),
            ].map((name) => [name, name])}
            onChoose={(chosen) => onChange({ ...choices, encoding: chosen })}
          />
        )}
      </div>
      {shown.length > 0 && (
        <details>
          <summary>
            Reword the categories{cut.length > 0 && ` (${cut.length} shortened to fit)`}
          </summary>
          <div class="fields">
            {shown.map(({ original, category, count }) => (
              <label key={original}>
                {original || 'No category'} ({counted(count, 'puzzle')})
                <input
                  maxLength={CATEGORY_LENGTH}
                  defaultValue={category}
                  onChange={({ currentTarget }) =>
                    onChange({
                      ...choices,
                      rewordings: { ...rewordings, [original]: currentTarget.value },
                    })
                  }
                />
              </label>
            ))}
          </div>
        </details>
      )}
    </>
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
