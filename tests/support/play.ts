import fc from 'fast-check';
import { createSession } from '../../src/index.ts';

fc.configureGlobal({ seed: 1988, numRuns: 40 });

export const seeds = fc.string({ unit: 'binary', minLength: 1, maxLength: 12 });

/** A turn of random play: a wait, then one of the things on offer or any key at all. */
export const turns = (maxLength) =>
  fc.array(
    fc.record({
      wait: fc.oneof(fc.nat(4), fc.nat(300)),
      choice: fc.nat(),
      stray: fc.option(fc.constantFrom(...'tPcR123 9.xAyN', 'Enter', 'Backspace', 'F5'), {
        freq: 2,
      }),
    }),
    { maxLength, size: 'max' },
  );

/** Uses an enabled control or types a key that is taken. Does nothing while the machine is busy. */
export function choose(session, choice) {
  const ids = session.controls().flatMap(({ id, enabled }) => (enabled ? [id] : []));
  const keys = session.typing();
  const index = choice % (ids.length + keys.length);
  if (index < ids.length) return session.press(ids[index]);
  return keys.length > 0 && session.key(keys[index - ids.length]);
}

export function playTurn(session, { wait, choice, stray }) {
  session.step(wait);
  if (stray === null || !session.key(stray)) choose(session, choice);
}

/** Presses each control in turn, once the machine is ready for it. */
export function press(session, ...ids) {
  for (const id of ids) {
    session.settle();
    if (!session.press(id)) throw new Error(`${id} is not enabled.`);
  }
  session.settle();
  return session;
}

export function type(session, keys) {
  for (const key of keys) {
    session.settle();
    if (!session.key(key)) throw new Error(`The key ${key} is not taken.`);
  }
  session.settle();
  return session;
}

export function enabled(session) {
  return session.controls().flatMap(({ id, enabled }) => (enabled ? [id] : []));
}

/** Recordings of random play. */
export const recordingsOf = (game, maxLength) =>
  fc.tuple(seeds, turns(maxLength)).map(([seed, play]) => {
    const session = createSession({ game, seed });
    for (const turn of play) playTurn(session, turn);
    return session.recording();
  });
