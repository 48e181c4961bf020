import { createSession } from '../../../src/index.ts';
import { listOf } from './files.ts';

export function until(session, isThere) {
  for (let tick = 0; !isThere(session.view()); tick++, session.step())
    if (tick > 20_000) throw new Error('The game never came to that.');
  return session;
}

/** At its first puzzle. */
export function tossUp(list, names) {
  const [options, disk] = [{ file: 'TEST.LST' }, { 'TEST.LST': listOf(list) }];
  const session = createSession({ game: 'toss-up', seed: 'demo', options, disk });
  for (const name of names) session.press(`join:${name}`);
  return until(session, ({ screen }) => screen === 'play');
}
