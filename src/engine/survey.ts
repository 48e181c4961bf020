import type { Game, MarkKind } from './game.ts';
import { Playback } from './playback.ts';
import type { Recording } from './recording.ts';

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
export function survey(game: Game, recording: Recording): Survey {
  const playback = new Playback(game, recording);
  const { run } = playback;
  const found: Pick<Survey, 'moveTicks' | 'marks'> = { moveTicks: [], marks: [] };
  run.observe({
    cue(cue) {
      if (cue.kind === 'mark')
        found.marks.push({ tick: run.tick, kind: cue.mark, label: cue.label });
    },
    changed() {
      if (run.moves.length > found.moveTicks.length) found.moveTicks.push(run.tick);
    },
  });
  playback.advanceTo(Infinity);
  const waited = [
    ...run.moves.map(([ticks]) => ticks),
    run.prompt ? run.tick - run.waitingSince : 0,
  ];
  const waits = waited.map((ticks, move) => ({
    since: (found.moveTicks[move] ?? run.tick) - ticks,
    ticks,
  }));
  return { ...found, waits, lastTick: run.tick };
}
