import type { VNode } from 'preact';
import { HIGH_SCORE_FILE, readHighScores } from '../../../games/wheel/high-scores.ts';
import { dollars } from '../../../games/wheel/rules.ts';
import type { HighScore } from '../../../games/wheel/view.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../card.ts';
import { diskOf } from './disk/rules.ts';
import './top-ten.css';

export function storedScores(host: Host): HighScore[] {
  const bytes = diskOf(host).files[HIGH_SCORE_FILE];
  return bytes ? readHighScores(bytes) : [];
}

export function TopTen({ host, scores }: { host: Host; scores: readonly HighScore[] }): VNode {
  return (
    <Dialog title="Top ten" class="top-ten" onClose={host.closeDialog}>
      {scores.length === 0 ? (
        <p>Nobody has won any money yet. Finish a game to be the first.</p>
      ) : (
        <table aria-label="All time big money winners">
          <tbody>
            {scores.map(({ name, total }, place) => (
              <tr key={place}>
                <td>{place + 1}</td>
                <th scope="row">{name}</th>
                <td>{dollars(total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
