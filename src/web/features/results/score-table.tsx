import type { VNode } from 'preact';
import type { Submission, Ranking } from '../../../contests/ranking.ts';
import type { Recording } from '../../../engine/recording.ts';
import './results.css';

export interface Handed extends Submission {
  recording?: Recording;
}

interface TableProps {
  rows: Ranking<Handed>['rows'];
  onWatch: (recording: Recording) => void;
}

export function ScoreTable({ rows, onWatch }: TableProps): VNode {
  return (
    <table class="scores" aria-label="Verified scores">
      <tbody>
        {rows.map(({ place, finish, recording }, index) => (
          <tr key={index}>
            <td>{place}</td>
            <th scope="row">{finish.name}</th>
            <td>{finish.shown}</td>
            <td>
              <button
                aria-label={`Watch ${finish.name}`}
                onClick={() => recording && onWatch(recording)}
              >
                Watch
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
