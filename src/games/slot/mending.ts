/** Mending line 420 by hand, as the moves that a player would make. */
import { typingOf, type Action } from '../../engine/controls.ts';
import { Playback, playingThrough } from '../../engine/playback.ts';
import type { Run } from '../../engine/run.ts';
import { offers } from '../../engine/script.ts';
import type { Work } from '../../engine/work.ts';
import { BREAK, CLEAR_LINE } from '../../machines/sinclair/prompts.ts';
import { slot, type SlotView } from './game.ts';
import { MENDED_LINE } from './listing.ts';

export interface Mending {
  /** A copy of the game, with its last spin taken back if line 420 kept that one's win. */
  run: Run;
  /** They leave RND alone, so the same bet brings the same reels. */
  moves: Action[];
}

export function* mendingOf(played: Run): Work<Mending> {
  const { spins, missedWin, bet } = played.view() as SlotView;
  const recording = played.recording();
  const kept = missedWin > 0 ? yield* movesBeforeSpin(played, spins) : undefined;
  const moves = recording.moves.slice(0, kept);
  const run = yield* playingThrough(
    slot,
    kept === undefined ? recording : { ...recording, moves, end: { busy: 0 } },
  );
  // It goes on to its bet. One that is mended in mid-spin has that spin first.
  if (kept === undefined) run.settle();
  else while (!isAtBet(run)) run.endPause();

  const typed = (text: string): Action[] => [...Array.from(text), 'Enter'].map(typingOf);
  if (!run.prompt || !offers(run.prompt, BREAK.id))
    return { run, moves: [CLEAR_LINE.id, ...typed(MENDED_LINE)] };
  const again = kept === undefined ? [] : typed(String(bet));
  return { run, moves: [BREAK.id, ...typed(MENDED_LINE), ...typed('CONTINUE'), ...again] };
}

/** How many moves had been made when that spin's bet was still to be typed. */
function* movesBeforeSpin(played: Run, spin: number): Work<number | undefined> {
  const playback = new Playback(slot, played.recording());
  const { run } = playback;
  let found: number | undefined;
  const look = (): void => {
    const view = isAtBet(run) ? run.view() : undefined;
    if (view?.spins === spin - 1 && view.input === '') found = run.moves.length;
  };
  look();
  run.observe({ changed: look });
  yield* playback.advancingTo(Infinity);
  return found;
}

function isAtBet({ prompt }: Run): boolean {
  return prompt !== undefined && offers(prompt, 'bet-1');
}
