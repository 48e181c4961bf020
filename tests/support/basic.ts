import { readFileSync } from 'node:fs';
import { createSession } from '../../src/index.ts';

export function sessionWith(name, bytes, seed = 'basic') {
  return createSession({ game: 'basic', seed, options: { file: name }, disk: { [name]: bytes } });
}

/** A session that has just begun to run the listing. */
export function started(listing, seed?) {
  return sessionWith('TEST.BAS', new TextEncoder().encode(listing), seed);
}

/** Lets time pass until the machine waits for something. */
export function untilWaiting(session, mostTicks = 100_000) {
  const start = session.tick;
  while (session.view().waiting === null && session.tick - start < mostTicks)
    session.step(1 + ((session.tick - start) >> 6));
  return session;
}

export const ran = (listing) => untilWaiting(started(listing));

export function typeKeys(session, keys) {
  for (const key of keys) if (!session.key(key)) throw new Error(`The key ${key} is not taken.`);
  return session;
}

/** Types each line with its Enter, and waits for what it does. */
export function enter(session, ...lines) {
  for (const line of lines) untilWaiting(typeKeys(session, [...line, 'Enter']));
  return session;
}

/** The upper screen, without blanks at the ends of rows or blank rows at its end. */
export function shown(session) {
  const rows = session.view().screen.slice(0, 22);
  const text = rows.map((row) => row.trimEnd()).join('\n');
  return text.trimEnd() === '' ? [] : text.trimEnd().split('\n');
}

export const bottomRow = (session) => session.view().screen[23].trimEnd();

/** The bytes of the tape that a command saves. */
export function savedBy(session, command) {
  const before = session.disk();
  const [name] = Object.keys(enter(session, command).disk()).filter((each) => !(each in before));
  return session.disk()[name];
}

/** A tape of the listing that starts itself, made by typing SAVE before it has run. */
export function tapeOf(listing) {
  const session = started(`Auto 9999\n${listing}\n9999 STOP`);
  return savedBy(enter(untilWaiting(session), '9999'), 'SAVE "made" LINE 1');
}

/** The listings in tests/type-ins, by name. */
export const TYPE_INS = Object.fromEntries(
  ['bulls', 'catcher', 'rosette'].map((name) => [
    name,
    readFileSync(new URL(`../type-ins/${name}.bas`, import.meta.url), 'utf8'),
  ]),
);
