/** Ways to bring a game to a chosen point, only by playing it. */
import { createSession, replay } from '../../../src/index.ts';
import { enabled, press, type } from '../../support/play.ts';
import { missingLetters } from './answers.js';
import { fileOf, listOf, STRAW } from './files.ts';

const NAMES = ['ANN', 'BOB', 'CY'];

export function enterNames(session, names) {
  press(session, `players-${names.length}`);
  for (const name of names) type(session, [...name, 'Enter']);
  return press(session, 'yes');
}

export function begin({
  seed = 'demo',
  players = 3,
  texts = [STRAW],
  list,
  files = {},
  options,
} = {}) {
  const [file, bytes] = list ? ['TEST.LST', listOf(list)] : ['TEST.PUZ', fileOf(texts)];
  const disk = { [file]: bytes, ...files };
  const session = createSession({ game: 'wheel', seed, options: { file, ...options }, disk });
  if (options?.players) return press(session);
  return enterNames(press(session, 'continue'), NAMES.slice(0, players));
}

export const current = (session) => session.view().players[session.view().turn];
export const hiddenCount = (session) => session.view().board.join('').replace(/[^_]/g, '').length;

export function spinByTouch(session, ticks) {
  session.press('touch');
  session.step(ticks);
  return press(session, 'release');
}

/** Tries touches on copies of the game until one lands as wanted, and returns that copy. */
export function tryToLand(session, wanted) {
  const recording = session.recording();
  for (let ticks = 0; ticks <= 48; ticks += 2) {
    const trial = replay(recording, { disk: session.disk() });
    trial.press('touch');
    trial.step(ticks);
    trial.press('release');
    trial.step(104);
    if (trial.view().wheel.segment === wanted) return press(trial);
  }
  return undefined;
}

/** The first of many games in which `plan` works out. A slip of the hand can spoil one. */
export function inSomeGame(plan, setup = {}) {
  for (let seed = 0; seed < 200; seed++) {
    const session = plan(begin({ ...setup, seed: `${seed}` }));
    if (session) return session;
  }
  throw new Error('No game went to plan.');
}

/** A game in which the first player has landed on each segment in turn, and called each letter. */
export function after(steps, setup) {
  return inSomeGame(
    (session) => steps.reduce((game, step) => game && doStep(game, step), session),
    setup,
  );
}

function doStep(session, step) {
  if (typeof step === 'function') return step(session);
  return /^[A-Z]$/.test(step) ? press(session, `letter:${step}`) : tryToLand(session, step);
}

export function solve(session) {
  return answer(press(session, 'solve'), missingLetters(session));
}

export function solveWrongly(session) {
  return answer(press(session, 'solve'), 'Q'.repeat(missingLetters(session).length));
}

export function answer(session, letters) {
  return type(session, session.typing().includes('Enter') ? [...letters, 'Enter'] : letters);
}

export const nextRound = (session) => press(solve(session), 'continue');

/** The first player wins $800 in round one, and nobody scores after that. */
export const atWinner = (setup) => after([400, 'S', nextRound, nextRound, nextRound], setup);

export function pickBonusLetters(session, letters = 'BCDFGE') {
  return press(session, 'continue', ...[...letters].map((letter) => `letter:${letter}`));
}

/** From Big Winner to the end of a bonus round that is lost on time. */
export function loseBonus(session) {
  pickBonusLetters(session).step(750);
  return press(session);
}

export const letters = (session) =>
  enabled(session)
    .flatMap((id) => id.match(/^letter:(.)/)?.[1] ?? [])
    .join('');
