import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { linkToList, LONGEST_LINK } from '../../../formats/link.ts';
import { writeList, type List } from '../../../puzzles/list.ts';
import { playablePart } from '../../games/wheel/lists.ts';
import { drawSeed } from '../../session/seeds.ts';
import type { StoredList } from '../../store/rows.ts';
import { CopyBox } from '../../widgets/copy-box.tsx';
import { LocalOnly } from '../../widgets/local-only.tsx';
import { pageUrl } from '../../widgets/server.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import { LONGEST_QR_TEXT, QrCode } from '../../widgets/qr-code.tsx';
import { Segments } from '../../widgets/segments.tsx';
import type { Host } from '../host.ts';
import { LONE_LIVES } from '../new-game/play-modes.ts';
import { fileNameOf } from './exports.tsx';
import { changeList, titleOf } from './library.ts';

interface ShareProps {
  host: Host;
  list: StoredList;
  onBack: () => void;
}

// prettier-ignore
const KINDS = [[false, 'The list'], [true, 'A contest']] as const;

/** Of a longer list, a contest has five and a bonus round. */
const MOST_PLAYED_WHOLE = 12;

function contestOf({ puzzles }: List, seed: string): URLSearchParams {
  const rounds = puzzles.length > MOST_PLAYED_WHOLE ? '5' : 'all';
  const options = { rules: 'friendly', players: 'PLAYER', lives: LONE_LIVES, rounds };
  return new URLSearchParams({ game: 'wheel', seed, ...options });
}

export function ShareList({ host, list: stored, onBack }: ShareProps): VNode {
  const list = useMemo(() => playablePart(stored), [stored]);
  const bytes = useMemo(() => writeList(list), [list]);
  const [isContest, setContest] = useState(false);
  const seed = stored.contestSeed ?? '';
  const drawContest = (): void => {
    const contestSeed = drawSeed();
    void changeList(host.store, stored, () => ({ contestSeed }));
  };
  const choose = (wantsContest: boolean): void => {
    if (wantsContest && !seed) drawContest();
    setContest(wantsContest);
  };
  const query = isContest ? `?${contestOf(list, seed).toString()}` : '';
  const link = useMemo(() => linkToList(bytes, pageUrl() + query), [bytes, query, pageUrl()]);
  const footer = (
    <div class="actions">
      <button onClick={onBack}>My lists</button>
      <button onClick={() => download(fileNameOf(list, 'lst'), [bytes])}>Save as a file</button>
    </div>
  );
  return (
    <Dialog title={`Share ${titleOf(list)}`} class="lists" footer={footer}>
      {link.length > LONGEST_LINK ? (
        <p>
          This list is too long for a link. Send it as a file, which can be dropped anywhere on this
          page.
        </p>
      ) : (
        <>
          <Segments label="Link to" choices={KINDS} value={isContest} onChoose={choose} />
          <p>
            {isContest
              ? 'Everyone plays alone, with the same puzzles and spins, and then shares a result with you. Paste those into Compare scores.'
              : 'Whoever opens the link gets the list, and can play it without seeing its answers.'}
          </p>
          <LocalOnly />
          <CopyBox label="Link to the list" text={link} />
          {isContest && (
            <div class="row">
              <span class="small-print">Its seed is {seed}.</span>
              <button onClick={drawContest}>New contest</button>
            </div>
          )}
          {link.length > LONGEST_QR_TEXT ? (
            <p class="small-print">The list is too long for a QR code.</p>
          ) : (
            <QrCode label="The link as a QR code" text={link} />
          )}
        </>
      )}
    </Dialog>
  );
}
