/** How a game of toss-up ends: the table of pupils by words. */
import type { Score } from '../../../contests/finish.ts';
import { rowsOf } from '../../../contests/ranking.ts';
import { wordsAsCsv } from '../../../contests/word-table.ts';
import type { Run } from '../../../engine/run.ts';
import { dollars } from '../../../games/wheel/rules.ts';
import type { TossUpView } from '../../../games/wheel/toss-up/view.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import type { Host } from '../host.ts';
import { fileNameOf } from '../lists/exports.tsx';
import { WordActions } from './contest-table.tsx';
import { Mistakes, WordTable } from './word-table.tsx';

export function openClassTable(host: Host, run: Run): void {
  const recording = run.recording();
  const rows = rowsOf(
    scoresIn(run).map((finish) => ({ finish, recording })),
    'words',
  );
  const title = run.dealt()?.title || 'Toss-up';
  const save = (): void => download(fileNameOf({ title }, 'csv'), [wordsAsCsv(rows)], 'text/csv');
  const footer = (
    <div class="actions">
      <button onClick={save}>Download as CSV</button>
      <WordActions host={host} title={title} rows={rows} />
    </div>
  );
  host.openDialog(
    <Dialog title={title} class="results wide" footer={footer}>
      <WordTable rows={rows} />
      <Mistakes rows={rows} />
    </Dialog>,
  );
}

function scoresIn(run: Run): Score[] {
  const asked = run.dealt()?.asked ?? [];
  return (run.view() as TossUpView).players.flatMap((player, seat) => {
    if (!player) return [];
    const { name, total } = player;
    // A latecomer's has gaps.
    const words: Score['words'] = [];
    player.words?.forEach((word, index) => word && (words[index] = { ...asked[index], ...word }));
    const shown = dollars(total);
    return {
      name,
      isNamed: true,
      score: total,
      shown,
      story: '',
      words,
      outOf: asked.length,
      identity: String(seat),
    };
  });
}
