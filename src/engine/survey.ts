import type { Game, MarkKind } from './game.ts';
import { Playback } from './playback.ts';
import type { Recording } from './recording.ts';
import type { Work } from './work.ts';

/** What a timeline needs to know about a recording. */
export interface Survey {
  lastTick: number;
  /** The tick of each move. */
  moveTicks: number[];
  /** Each time that the machine waited for the player. */
  waits: { since: number; ticks: number }[];
  marks: { tick: number; kind: MarkKind; label: string }[];
}

/** Plays a whole recording, and so throws if it does not verify. */
export function* surveying(game: Game, recording: Recording): Work<Survey> {
  const playback = new Playback(game, recording);
  const { run } = playback;
  const found: Pick<Survey, 'moveTicks' | 'marks'> = { moveTicks: [], marks: [] };
  const runningUntil = new Map<number, number>();
  run.observe({
    cue(cue) {
      if (cue.kind === 'mark')
        found.marks.push({ tick: run.tick, kind: cue.mark, label: cue.label });
    },
    changed() {
      if (run.moves.length > found.moveTicks.length) found.moveTicks.push(run.tick);
      // Time in which a program ran by itself is no wait.
      if (run.prompt && run.endsAt < Infinity) runningUntil.set(run.moves.length, run.endsAt);
    },
  });
  yield* playback.advancingTo(Infinity);

  const last = run.prompt ? run.tick - run.waitingSince : 0;
  const waits = [...run.moves.map(([ticks]) => ticks), last].map((waited, move) => {
    const end = found.moveTicks[move] ?? run.tick;
    const since = Math.min(Math.max(end - waited, runningUntil.get(move) ?? 0), end);
    return { since, ticks: end - since };
  });
  return { ...found, waits, lastTick: run.tick };
}
