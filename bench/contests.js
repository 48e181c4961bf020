import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSession, daily } from '../dist/index.js';
import { CLI } from '../scripts/serve.js';
import { classOf } from '../scripts/homework.js';
import { madeUpWords } from '../tests/contests/homework.js';
import { playFairly } from '../tests/games/wheel/fair-player.js';
import { report, time } from './measure.js';

const [DAYS, RESULTS] = [730, 1000];

function played(day) {
  const date = new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10);
  const session = createSession(daily({ game: 'wheel', date }));
  for (; !session.result(); session.settle()) playFairly(session);
  return session;
}

/** The command's start-up is taken off, or it would hide a cost that grows too fast. */
function rankHomework(cwd) {
  const files = classOf(300, madeUpWords(40)).recordings.map((recording, pupil) => {
    writeFileSync(join(cwd, `pupil-${pupil}.json`), JSON.stringify(recording));
    return `pupil-${pupil}.json`;
  });
  const [one, few, all] = [1, 75, 300].map((count) => {
    const words = [CLI, 'rank', '--by', 'words', '--csv', ...files.slice(0, count)];
    return time(() => execFileSync(process.execPath, words, { cwd }), 3);
  });
  report('rank of 300 results of 40 words, against 75', (all - one) / (few - one), { atMost: 4.8 });
}

export function run() {
  const solved = Array.from({ length: DAYS }, (_, day) => played(day).result().score).filter(
    Boolean,
  );
  report('daily puzzles that a fair player solves, %', (100 * solved.length) / DAYS, {
    atLeast: 87,
  });

  const cwd = mkdtempSync(join(tmpdir(), 'reels-'));
  const recording = played(0).recording();
  const files = Array.from({ length: RESULTS }, (_, pupil) => {
    // Without a wait of its own, each would be the same game again.
    recording.moves[0][0] = pupil;
    writeFileSync(join(cwd, `${pupil}.json`), JSON.stringify({ ...recording, name: `${pupil}` }));
    return `${pupil}.json`;
  });
  const [rank, verify] = ['rank', 'verify'].map((command) =>
    time(() => execFileSync(process.execPath, [CLI, command, ...files], { cwd }), 3),
  );
  report('rank of 1,000 results, against verify', rank / verify, { atMost: 1.25 });
  rankHomework(cwd);
  rmSync(cwd, { recursive: true });
}
