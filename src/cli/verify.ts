import { quote } from '../engine/errors.ts';
import { counted } from '../engine/words.ts';
import { findGame } from '../games/find.ts';
import { replay } from '../index.ts';
import { about, Failure } from './failure.ts';
import { print } from './stdout.ts';
import { loadRecording, nameOf } from './source.ts';

export async function verify(sources: string[], { json }: { json?: boolean }): Promise<void> {
  for (const source of sources) {
    try {
      print(await about(nameOf(source), () => verdict(source, json)));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (json) print(JSON.stringify({ ok: false, error: error.message }));
      error.report();
    }
  }
}

async function verdict(source: string, json = false): Promise<string> {
  const recording = await loadRecording(source);
  const session = replay(recording);
  session.settle();
  const { game, seed } = recording;
  const [moves, view] = [recording.moves.length, session.view()];
  if (json) return JSON.stringify({ ok: true, game, seed, moves, ticks: session.tick, view });
  const played = `${game}, seed ${quote(seed)}, ${counted(moves, 'move')}`;
  return `${nameOf(source)}: verified (${played}): ${findGame(game).outcome(view)}.`;
}
