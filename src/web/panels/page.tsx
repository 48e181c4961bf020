import type { VNode } from 'preact';
import { narration } from '../narration.ts';
import { dialog, showing } from '../state.ts';
import { Chooser } from './chooser.tsx';
import { GameRoom } from './game-room.tsx';

export function Page(): VNode {
  const table = showing.value;
  document.title = table ? `${table.card.title} · Reels & Wheels` : 'Reels & Wheels';
  return (
    <>
      {table ? <GameRoom table={table} /> : <Chooser />}
      {dialog.value}
      <p class="unseen" role="status" aria-live="polite">
        {narration}
      </p>
    </>
  );
}
