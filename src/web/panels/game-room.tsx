import type { VNode } from 'preact';
import { screen } from '../display/screen.ts';
import { viewing, type Table } from '../state.ts';
import { Deck } from './deck.tsx';
import { GameSettings } from './game-settings.tsx';
import { HelpButton } from './help.tsx';
import { Link } from './link.tsx';
import { Notice } from './notice.tsx';
import { Player } from './player.tsx';
import { RoomSettings } from './room-settings.tsx';

function mountScreen(stage: HTMLElement | null): void {
  stage?.append(screen.element);
}

/** The screen, and the frame around it. */
export function GameRoom({ table }: { table: Table }): VNode {
  const { Panel } = table.page;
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
        {viewing.value ? <Player viewing={viewing.value} /> : <Deck run={table.run} />}
        <Notice />
        {!viewing.value && Panel && <Panel />}
        {!viewing.value && <GameSettings table={table} />}
        <RoomSettings />
        <p class="small-print">All money is pretend.</p>
      </div>
    </main>
  );
}
