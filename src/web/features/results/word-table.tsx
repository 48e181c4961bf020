/** Pupils by words, and what they typed. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cellInWords, columnsOf, headingsOf, markOf } from '../../../contests/word-table.ts';
import type { Mark } from '../../../contests/word-table.ts';
import { wordsSolved } from '../../session/result-message.ts';
import { RowHeading, type TableRow } from './score-table.tsx';

const SIGNS: Record<Mark, string> = {
  right: '✓',
  'right in the end': '△',
  missed: '✗',
  'not reached': '·',
};

/** Of the different wrong answers to one word, until all are asked for. */
const MOST_ANSWERS = 8;

/** Each name that stays in sight costs time at every frame of scrolling. */
const MOST_PINNED = 100;

interface WordTableProps {
  rows: readonly TableRow[];
  onChoose?: (row: TableRow) => void;
}

export function WordTable({ rows, onChoose }: WordTableProps): VNode {
  const columns = columnsOf(rows);
  return (
    <>
      <div
        class={rows.length > MOST_PINNED ? 'words' : 'words pinned'}
        role="region"
        aria-label="Pupils by words, hardest first"
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col">Solved</th>
              {headingsOf(columns).map((heading, index) => (
                <th key={index} scope="col" class="word">
                  <span>{heading}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.finish.identity}>
                <RowHeading row={row} onChoose={onChoose} />
                <td>{wordsSolved(row.finish)}</td>
                {columns.map(({ index }) => {
                  const word = row.finish.words[index];
                  const [mark, words] = [markOf(word), cellInWords(word)];
                  return (
                    <td key={index} data-mark={mark} title={words} aria-label={words}>
                      {SIGNS[mark]}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="key">
        {Object.entries(SIGNS).map(([mark, sign]) => (
          <span key={mark}>
            <b data-mark={mark}>{sign}</b> {mark}
          </span>
        ))}
      </p>
    </>
  );
}

/** Each word that gave trouble, hardest first, with its commonest wrong answers first. */
export function Mistakes({
  rows,
  isWhole = false,
}: {
  rows: readonly TableRow[];
  isWhole?: boolean;
}): VNode | null {
  const [showsAll, setShowsAll] = useState(isWhole);
  const columns = columnsOf(rows)
    .map((column) => ({ ...column, answers: wrongAnswersTo(column.index, rows) }))
    .filter(({ missed, answers }) => missed + answers.length > 0);
  if (columns.length === 0) return null;
  return (
    <>
      <table class="mistakes" aria-label="What was typed">
        <thead>
          <tr>
            <th scope="col">Hardest</th>
            <th scope="col">Missed</th>
            <th scope="col">What was typed</th>
          </tr>
        </thead>
        <tbody>
          {columns.map(({ index, question, missed, asked, answers }) => (
            <tr key={index}>
              <th scope="row">
                {question.text} <small>{question.clue ?? question.category}</small>
              </th>
              <td>
                {missed} of {asked}
              </td>
              <td>
                {answers.slice(0, showsAll ? Infinity : MOST_ANSWERS).map(([typed, names]) => (
                  <p key={typed}>
                    {typed} <small>{[...names].join(', ')}</small>
                  </p>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!showsAll && columns.some(({ answers }) => answers.length > MOST_ANSWERS) && (
        <button onClick={() => setShowsAll(true)}>Show the rarer wrong answers too</button>
      )}
    </>
  );
}

function wrongAnswersTo(index: number, rows: readonly TableRow[]): [string, Set<string>][] {
  const answers = new Map<string, Set<string>>();
  for (const { finish } of rows)
    for (const typed of finish.words[index]?.wrong ?? [])
      answers.set(typed, (answers.get(typed) ?? new Set<string>()).add(finish.name));
  return [...answers].sort(([, a], [, b]) => b.size - a.size);
}
