import type { VNode } from 'preact';
import { screen } from '../display/screen.ts';
import { revision, viewing, type Table } from '../state.ts';
import { Deck } from './deck.tsx';
import { GameSettings } from './game-settings.tsx';
import { HelpButton } from './help.tsx';
import { Link } from './link.tsx';
import { Notice, StorageWarning } from './notice.tsx';
import { Player } from './player.tsx';
import { RoomSettings } from './room-settings.tsx';
import { SeedBox } from './seed-box.tsx';

function mountScreen(stage: HTMLElement | null): void {
  stage?.append(screen.element);
}

/** The screen, and the frame around it. */
export function GameRoom({ table }: { table: Table }): VNode {
  return (
    <main class="room">
      <header>
        <Link class="button quiet" to={{}}>
          <span aria-hidden="true">‹ </span>Games
        </Link>
        <h1>{table.card.title}</h1>
        <HelpButton table={table} />
      </header>
      <div class="stage" ref={mountScreen} />
      <div class="side">
        {!viewing.value && <SeedBox run={table.run} />}
        {viewing.value ? <Player viewing={viewing.value} /> : <Deck run={table.run} />}
        <Notice />
        <StorageWarning />
        {!viewing.value && <GamePanel table={table} />}
        {!viewing.value && <GameSettings table={table} />}
        <RoomSettings />
        <p class="small-print">All money is pretend.</p>
      </div>
    </main>
  );
}

function GamePanel({ table: { page, run } }: { table: Table }): VNode | null {
  if (!page.Panel || revision.value === 0) return null;
  return <page.Panel view={run.view()} options={run.options} />;
}
