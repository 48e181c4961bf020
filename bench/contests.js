import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSession, daily } from '../dist/index.js';
import { CLI } from '../scripts/serve.js';
import { playFairly } from '../tests/games/wheel/fair-player.js';
import { report, time } from './measure.js';

const [DAYS, RESULTS] = [730, 1000];

function played(day) {
  const date = new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10);
  const session = createSession(daily({ game: 'wheel', date }));
  for (; !session.result(); session.settle()) playFairly(session);
  return session;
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
    writeFileSync(join(cwd, `${pupil}.json`), JSON.stringify({ ...recording, name: `${pupil}` }));
    return `${pupil}.json`;
  });
  const [rank, verify] = ['rank', 'verify'].map((command) =>
    time(() => execFileSync(process.execPath, [CLI, command, ...files], { cwd }), 3),
  );
  report('rank of 1,000 results, against verify', rank / verify, { atMost: 1.25 });
  rmSync(cwd, { recursive: true });
}
