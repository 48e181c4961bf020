/** The first rows of a list, under a choice of what each column is. */
import type { VNode } from 'preact';
import { range } from '../../../engine/lists.ts';
import {
  ROLES,
  SHAPE_LABELS,
  type Preview,
  type Reading,
  type Role,
  type Settings,
  type Shape,
} from '../../../puzzles/import/report.ts';
import { masked } from './question.tsx';

interface TableProps {
  preview: Preview;
  hidden: boolean;
  /** Given all that is now settled about the cells. */
  onChange: (settings: Settings) => void;
}

type Option = [value: string, label: string];

const ROLE_OPTIONS: Option[] = [
  ['puzzleColumn', 'Puzzle'],
  ['categoryColumn', 'Category'],
  ['clueColumn', 'Clue'],
  ['', 'Leave out'],
];
const SEPARATORS = {
  '': 'Nothing',
  ',': 'Commas',
  ';': 'Semicolons',
  '\t': 'Tabs',
  '|': 'Bars',
  ' ': 'Spaces',
};
const LONGEST_CELL = 80;

export function ColumnTable({ preview, hidden, onChange }: TableProps): VNode {
  const { names, rows, reading, separator } = preview;
  const { shape, header, puzzleColumn } = reading;
  const numbers = range(Math.max(names?.length ?? 0, ...rows.map(({ length }) => length))).map(
    (index) => index + 1,
  );
  const isOneColumn = numbers.length === 1;
  const roleOf = (number: number): Role | undefined =>
    ROLES.find((role) => reading[role] === number);

  /** Taking another column's role changes the two about, and one column always has the puzzles. */
  const setRole = (number: number, role: Role | ''): void => {
    const next: Reading = { ...reading, separator, shape: puzzleColumn > 0 ? shape : 'rows' };
    const former = roleOf(number);
    if (former) next[former] = role ? reading[role] : 0;
    if (role) next[role] = number;
    const isFree = (each: number): boolean =>
      each !== number && !ROLES.some((other) => next[other] === each);
    const stand =
      next.puzzleColumn || (numbers.find(isFree) ?? numbers.find((each) => each !== number) ?? 1);
    for (const other of ROLES) if (next[other] === stand) next[other] = 0;
    onChange({ ...next, puzzleColumn: stand });
  };
  const setHeader = (has: boolean): void =>
    onChange({
      ...(puzzleColumn > 0 ? reading : { shape, separator: reading.separator }),
      header: has,
    });
  const hasHeader = header && shape !== 'records';
  const [top, ...body] = names ? [names, ...rows] : hasHeader ? rows : [undefined, ...rows];
  const cut = (cell = ''): string =>
    cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
  return (
    <>
      <div class="cells" role="region" aria-label="The first rows" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {numbers.map((number) => (
                <th key={number} scope="col">
                  <Select
                    name={`Column ${number}`}
                    value={
                      isOneColumn
                        ? 'puzzleColumn'
                        : (roleOf(number) ?? (puzzleColumn > 0 ? '' : 'unset'))
                    }
                    options={
                      isOneColumn
                        ? ROLE_OPTIONS.slice(0, 1)
                        : puzzleColumn > 0
                          ? ROLE_OPTIONS
                          : [['unset', 'Set as…'], ...ROLE_OPTIONS]
                    }
                    onChoose={(role) => setRole(number, role as Role | '')}
                  />
                  {top && <span>{cut(top[number - 1])}</span>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {body.map((cells, row) => (
              <tr key={row}>
                {numbers.map((number) => (
                  <td key={number} class={puzzleColumn > 0 && !roleOf(number) ? 'left-out' : ''}>
                    {hidden ? masked(cut(cells?.[number - 1])) : cut(cells?.[number - 1])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="fields">
        {!names && (
          <label class="tick">
            <input type="checkbox" checked={header} onChange={() => setHeader(!header)} />
            The first row is a header
          </label>
        )}
        <label>
          Layout
          <Select
            value={shape}
            options={Object.entries(SHAPE_LABELS)}
            onChoose={(chosen) => onChange({ shape: chosen as Shape })}
          />
        </label>
        {(separator !== '' || isOneColumn) && !names && (
          <label>
            Split at
            <Select
              value={separator}
              options={Object.entries({
                [separator]: separator.trim() || 'Wide gaps',
                ...SEPARATORS,
              })}
              onChoose={(chosen) => onChange({ separator: chosen })}
            />
          </label>
        )}
      </div>
    </>
  );
}

interface SelectProps {
  /** Where no label stands round it. */
  name?: string;
  value: string;
  options: Option[];
  onChoose: (value: string) => void;
}

export function Select({ name, value, options, onChoose }: SelectProps): VNode {
  return (
    <select
      aria-label={name}
      value={value}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {options.map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}
