import { quote } from '../engine/errors.ts';
import { counted } from '../engine/words.ts';
import { findGame } from '../games/find.ts';
import { replay } from '../index.ts';
import { about, Failure } from './failure.ts';
import { loadRecording } from './files.ts';

export async function verify(paths: string[], { json }: { json?: boolean }): Promise<void> {
  for (const path of paths) {
    try {
      console.log(await about(path, () => verdict(path, json)));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (json) console.log(JSON.stringify({ ok: false, error: error.message }));
      error.report();
    }
  }
}

async function verdict(path: string, json = false): Promise<string> {
  const recording = await loadRecording(path);
  const session = replay(recording);
  session.settle();
  const { game, seed } = recording;
  const [moves, view] = [recording.moves.length, session.view()];
  if (json) return JSON.stringify({ ok: true, game, seed, moves, ticks: session.tick, view });
  const played = `${game}, seed ${quote(seed)}, ${counted(moves, 'move')}`;
  return `${path}: verified (${played}): ${findGame(game).outcome(view)}.`;
}
