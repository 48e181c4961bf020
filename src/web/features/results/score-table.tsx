import type { VNode } from 'preact';
import type { Row } from '../../../contests/ranking.ts';
import { wordsSolved } from '../../session/result-message.ts';
import type { StoredResult } from '../../store/rows.ts';
import './results.css';

export type TableRow = StoredResult & Row;

interface TableProps {
  rows: readonly TableRow[];
  byWords?: boolean;
  onChoose?: (row: TableRow) => void;
  onWatch?: (row: TableRow) => void;
}

/** A result that was played here without a name goes by the one that this browser shares under. */
export function withOwnName(results: readonly StoredResult[], name: string): StoredResult[] {
  return results.map((result) =>
    name && result.session !== undefined && !result.finish.isNamed
      ? { ...result, finish: { ...result.finish, name, isNamed: true } }
      : result,
  );
}

export function ScoreTable({ rows, byWords, onChoose, onWatch }: TableProps): VNode {
  return (
    <table class="scores" aria-label="Verified scores">
      <tbody>
        {rows.map((row) => (
          <tr key={row.finish.identity}>
            <td>{row.place}</td>
            <RowHeading row={row} onChoose={onChoose} />
            <td>{byWords ? wordsSolved(row.finish) : row.finish.shown}</td>
            {onWatch && (
              <td class="watch">
                <button aria-label={`Watch ${row.finish.name}`} onClick={() => onWatch(row)}>
                  Watch
                </button>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RowHeading({
  row,
  onChoose,
}: { row: TableRow } & Pick<TableProps, 'onChoose'>): VNode {
  const name = <bdi>{row.finish.name}</bdi>;
  return (
    <th scope="row">
      {onChoose ? (
        <button class="link" onClick={() => onChoose(row)}>
          {name}
        </button>
      ) : (
        name
      )}
      {row.attempt > 1 && <small> try {row.attempt}</small>}
    </th>
  );
}
