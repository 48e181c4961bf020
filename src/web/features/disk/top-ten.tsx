import type { VNode } from 'preact';
import { HIGH_SCORE_FILE, readHighScores } from '../../../games/wheel/high-scores.ts';
import { dollars } from '../../../games/wheel/rules.ts';
import type { HighScore } from '../../../games/wheel/view.ts';
import { diskOf } from '../../games/wheel/disk.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import './top-ten.css';

export async function openTopTen(host: Host): Promise<void> {
  const disk = diskOf(host.store);
  await disk.load();
  const bytes = disk.files[HIGH_SCORE_FILE];
  host.openDialog(<TopTen scores={bytes ? readHighScores(bytes) : []} />);
}

function TopTen({ scores }: { scores: readonly HighScore[] }): VNode {
  return (
    <Dialog title="Top ten" class="top-ten">
      {scores.length === 0 ? (
        <p>The top ten is empty.</p>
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
      <p class="small-print">
        It takes the winnings of your own games of three rounds. Daily puzzles, contests and other
        people’s games stay out of it.
      </p>
    </Dialog>
  );
}
