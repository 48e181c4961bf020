import { readFileSync } from 'node:fs';

export const GOOD = readFileSync(new URL('../recordings/fruit-1.json', import.meta.url), 'utf8');

function changed(change) {
  const recording = JSON.parse(GOOD);
  change(recording);
  return JSON.stringify(recording);
}

/** Files that the command line and the page must both refuse, and what they must say. */
export const BAD = [
  {
    name: 'edited',
    status: 1,
    says: /diverges at move 3: the check at "coin-pound" does not match/,
    content: () => changed(({ moves }) => (moves[2][1] = 'coin-pound')),
  },
  { name: 'cut-short', says: /cut short/, content: () => GOOD.slice(0, 300) },
  { name: 'empty', says: /is empty/, content: () => '' },
  { name: 'not-json', says: /not JSON/, content: () => 'Dear Sir,' },
  { name: 'other-json', says: /not a Reels & Wheels recording/, content: () => '[1, 2]' },
  { name: 'huge', says: /too large.*32 MB/, content: () => GOOD.padEnd(32 * 1024 * 1024 + 1) },
  {
    name: 'endless',
    says: /too large.*1,000,000 moves/,
    content: () => changed((recording) => (recording.moves = Array(1_000_001).fill(0))),
  },
  {
    name: 'newer',
    says: /newer version.*format 2/,
    content: () => changed((recording) => Object.assign(recording, { version: 2, moves: 'AAAA' })),
  },
  {
    name: 'newer-rules',
    says: /newer version.*rules 99/,
    content: () => changed((recording) => (recording.rulesVersion = 99)),
  },
  {
    name: 'other-game',
    says: /Unknown game "<b>poker<\/b>"; choose from fruit/,
    content: () => changed((recording) => (recording.game = '<b>poker</b>')),
  },
];
