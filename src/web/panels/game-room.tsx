import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { screen } from '../display/screen.ts';
import { goHome } from '../input/focus.ts';
import { followScript, live, viewing, type Table } from '../state.ts';
import { Deck } from './deck.tsx';
import { GameSettings } from './game-settings.tsx';
import { News } from './news.tsx';
import { RoomHeader } from './room-header.tsx';
import { RoomSettings } from './room-settings.tsx';
import { Transcript } from './transcript.tsx';

function mountScreen(stage: HTMLElement | null): void {
  stage?.append(screen.element);
}

/** The screen, and the frame around it. */
export function GameRoom({ table }: { table: Table }): VNode {
  const watched = viewing.value;
  const sitting = watched ? undefined : live.value;
  const side = useRef<HTMLDivElement>(null);
  // Whatever button began this game or this recording, the player now wants its controls.
  useLayoutEffect(() => {
    side.current?.scrollTo(0, 0);
    goHome();
  }, [sitting?.journal, watched?.recording]);
  return (
    <main class="room" data-game={table.card.id}>
      <div class="frame">
        <RoomHeader table={table} isLive={!watched} />
        <div class="side" ref={side}>
          {watched ? <watched.Player viewing={watched} /> : <Deck run={table.run} />}
          <Transcript table={table} />
          <News />
          <div class="settings">
            {sitting && <GamePanel table={sitting} />}
            {sitting && <GameSettings sitting={sitting} />}
            <RoomSettings />
            <p class="small-print">All money is pretend.</p>
          </div>
        </div>
      </div>
      <div class="stage" ref={mountScreen} />
    </main>
  );
}

function GamePanel({ table: { page, run } }: { table: Table }): VNode | null {
  followScript();
  if (!page.Panel) return null;
  return <page.Panel view={run.view()} options={run.options} />;
}
