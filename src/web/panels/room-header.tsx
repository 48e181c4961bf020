import type { VNode } from 'preact';
import type { Run } from '../../engine/run.ts';
import { movesAfterUndo } from '../../engine/undo.ts';
import { followScript, type Table } from '../state.ts';
import { HelpButton } from './help.tsx';
import { Link } from './link.tsx';
import { SeedBox } from './seed-box.tsx';

/** What is always in sight. A recording that is being watched has no seed box and no undo. */
export function RoomHeader({ table, isLive }: { table: Table; isLive: boolean }): VNode {
  return (
    <header>
      <Link class="button quiet back" to={{}}>
        <span aria-hidden="true">‹</span>
        <span class="optional">Games</span>
      </Link>
      <h1 class="optional">{table.card.title}</h1>
      <HelpButton table={table} />
      {isLive && (
        <div class="tools">
          <SeedBox run={table.run} />
          <UndoButton run={table.run} />
          <button class="more" onClick={scrollToOrFromSettings}>
            More
          </button>
        </div>
      )}
    </header>
  );
}

function UndoButton({ run }: { run: Run }): VNode {
  followScript();
  return (
    <button
      disabled={movesAfterUndo(run) === undefined}
      onClick={() => void import('../studio/resume.ts').then(({ undo }) => undo())}
    >
      Undo
    </button>
  );
}

/** On a phone the deck can fill the page, with no sign that there is more beneath it. */
function scrollToOrFromSettings(): void {
  const isAtDeck = document.querySelector('.side')?.scrollTop === 0;
  document.querySelector(isAtDeck ? '.settings' : '.side > *')?.scrollIntoView();
}
