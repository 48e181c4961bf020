import type { VNode } from 'preact';
import type { Run } from '../../engine/run.ts';
import { movesAfterUndo } from '../../engine/undo.ts';
import { dialog, followScript, type Table } from '../state.ts';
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
      <button class="quiet" onClick={() => void openHelp(table)}>
        Help
      </button>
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

async function openHelp(table: Table): Promise<void> {
  const [{ HelpDialog }, { Help }] = await Promise.all([
    import('./help-dialog.tsx'),
    table.page.loadHelp(),
  ]);
  dialog.value = <HelpDialog table={table} Help={Help} />;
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
  const side = document.querySelector('.side');
  if (side?.scrollTop) side.scrollTo(0, 0);
  else side?.querySelector('.warning:not(.urgent), .settings')?.scrollIntoView();
}
