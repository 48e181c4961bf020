import type { VNode } from 'preact';
import { screen } from '../display/screen.ts';
import { live, useRevision, viewing, type Table } from '../state.ts';
import { Deck } from './deck.tsx';
import { GameSettings } from './game-settings.tsx';
import { HelpButton } from './help.tsx';
import { Link } from './link.tsx';
import { News } from './news.tsx';
import { RoomSettings } from './room-settings.tsx';
import { SeedBox } from './seed-box.tsx';

function mountScreen(stage: HTMLElement | null): void {
  stage?.append(screen.element);
}

/** The screen, and the frame around it. */
export function GameRoom({ table }: { table: Table }): VNode {
  const watched = viewing.value;
  const sitting = watched ? undefined : live.value;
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
        <News />
        {sitting && <SeedBox run={sitting.run} />}
        {watched ? <watched.Player viewing={watched} /> : <Deck run={table.run} />}
        {sitting && <GamePanel table={sitting} />}
        {sitting && <GameSettings sitting={sitting} />}
        <RoomSettings />
        <p class="small-print">All money is pretend.</p>
      </div>
    </main>
  );
}

function GamePanel({ table: { page, run } }: { table: Table }): VNode | null {
  useRevision();
  if (!page.Panel) return null;
  return <page.Panel view={run.view()} options={run.options} />;
}
