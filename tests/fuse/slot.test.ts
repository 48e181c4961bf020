/** The slot's tape in an emulator that we did not write, beside our own game. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { SPECTRUM_ROM } from '../../scripts/browsers.js';
import { range } from '../../src/engine/lists.ts';
import { RandomStream } from '../../src/engine/random.ts';
import { Run } from '../../src/engine/run.ts';
import { sessionOf } from '../../src/engine/session.ts';
import { slot } from '../../src/games/slot/game.ts';
import { listingFor } from '../../src/games/slot/listing.ts';
import { RULES } from '../../src/games/slot/rules.ts';
import { readable } from '../../src/machines/sinclair/basic/line-text.ts';
import { BLOCKS, glyphOf } from '../../src/machines/sinclair/characters.ts';
import { SEEDS } from '../../src/machines/sinclair/rnd.ts';
import { workspace } from '../support/command.ts';
import { bytesOf, cell } from '../support/sinclair.ts';
import { COLUMNS, playInFuse, ROWS } from './fuse.js';

/** Its spins have one, two and three sevens among them. */
const SEED = 'fuse-2';
const WHOLE_BETS = range(200).map((spin) => String(1 + ((spin * 3) % 5)));
const BETS = [...WHOLE_BETS, '2.5', '1.01', '4.99', '3.30', '1.75'];
const REFUSED = ['0', '.99', '5.01', '6'];
const CABINET_ROWS = [2, 18];
const ROM_FONT = 0x3d00;

const folder = workspace();
afterAll(folder.remove);

function written(name, rules) {
  expect(folder.run('tape', '--out', name, '--rules', rules, '--force').status).toBe(0);
  return folder.path(name);
}

/** What Inside and the screen show, in the form of Fuse's stops. */
function playOurs(rules) {
  const run = new Run(slot, { seed: SEED, options: { rules } });
  const session = sessionOf(run);
  return BETS.map((bet) => {
    const [start, lines] = [run.tick, []];
    for (const key of [...bet, 'Enter']) session.key(key);
    for (; !run.prompt; run.endPause())
      if (run.endsAt === run.tick) lines.push(run.workings().line);
    const frame = session.frame();
    return {
      ...run.workings(),
      // The first stop ends the INPUT that took the bet.
      lines: [...lines.slice(1), run.workings().line],
      ticks: run.tick - start,
      view: run.view(),
      cells: range(ROWS * COLUMNS).map((index) =>
        bytesOf(frame, cell(Math.floor(index / COLUMNS), index % COLUMNS)),
      ),
    };
  });
}

/** Reads cells as rows of text. The fonts differ, but a block graphic must have the very same pixels. */
function reader(shapeOf) {
  const hex = (bytes) => Buffer.from(bytes).toString('hex');
  const known = new Map();
  for (const character of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789$-.()?*<>') {
    known.set(hex(shapeOf(character)), character);
    known.set(hex(shapeOf(character).map((bits) => ~bits)), `%${character}`);
  }
  for (const block of BLOCKS) known.set(hex(glyphOf(block)), block);
  return (cells) =>
    range(ROWS).map((row) =>
      cells
        .slice(row * COLUMNS, (row + 1) * COLUMNS)
        .map((bytes) => known.get(bytes) ?? expect.unreachable(`No character is ${bytes}.`))
        .join(''),
    );
}

function romShapeOf(character) {
  const start = ROM_FONT + 8 * (character.charCodeAt(0) - 32);
  return [...readFileSync(SPECTRUM_ROM).subarray(start, start + 8)];
}

const games = {};

beforeAll(async () => {
  const rand = new RandomStream(SEED, 'rand');
  const seeds = range(BETS.length + 1).map(() => rand.below(SEEDS));
  const play = async (rules) => {
    const randomizeLines = listingFor(rules)
      .filter(({ text }) => readable(text).trim() === 'RANDOMIZE')
      .map(({ number }) => number);
    const entries = [...BETS, ...REFUSED];
    const stops = await playInFuse(written(`${rules}.tap`, rules), {
      entries,
      seeds,
      randomizeLines,
    });
    expect(stops).toHaveLength(1 + entries.length);
    const spins = playOurs(rules).map((ours, spin) => ({ ours, fuse: stops[spin + 1], spin }));
    games[rules] = { spins, opening: stops[0], refusals: stops.slice(-REFUSED.length) };
  };
  await Promise.all(RULES.map(play));
}, 600_000);

describe.each(RULES)('under the %s rules', (rules) => {
  test('listbasic reads the tape back as the listing', () => {
    const listed = execFileSync('listbasic', [written('slot.tap', rules)], { encoding: 'utf8' });
    expect(listed.replace(/^ +| +$/gm, '')).toBe(readFileSync(written('slot.bas', rules), 'utf8'));
  });

  test('the tape starts itself', () => {
    expect(games[rules].opening.lines.join(' ')).toMatch(
      / 730 10 20 30 40 50 60 70 80 90 100 110$/,
    );
  });

  test('the spins meet every kind of win, paid or lost', () => {
    const multiples = (field) =>
      new Set(games[rules].spins.map(({ ours: { view } }) => Math.round(view[field] / view.bet)));
    expect(multiples('lastWin')).toEqual(new Set(rules === 'fixed' ? [0, 2, 5, 20] : [0, 2]));
    expect(multiples('missedWin')).toEqual(new Set(rules === 'fixed' ? [0] : [0, 2, 5, 20]));
  });

  test('the reels, the money and the variables that Inside shows agree', () => {
    for (const { ours, fuse, spin } of games[rules].spins) {
      const { X, Y, Z, M } = fuse.variables;
      expect(ours.view, `spin ${spin}`).toMatchObject({
        reels: [X, Y, Z],
        money: expect.closeTo(M, 4),
      });
      for (const [name, value] of Object.entries(ours.variables))
        if (name !== 'P$')
          expect(Number(value), `${name} after spin ${spin}`).toBeCloseTo(fuse.variables[name], 4);
    }
  });

  test('every cell of the screen agrees, but for the machine’s drift in cents', () => {
    const [readOurs, readFuse] = [reader(glyphOf), reader(romShapeOf)];
    for (const { ours, fuse, spin } of games[rules].spins) {
      const rows = spin < WHOLE_BETS.length ? [] : CABINET_ROWS;
      expect(readOurs(ours.cells).slice(...rows), `spin ${spin}`).toEqual(
        readFuse(fuse.cells).slice(...rows),
      );
    }
  });

  test('the lines run in the order that Inside lights them', () => {
    for (const { ours, fuse, spin } of games[rules].spins)
      expect(ours.lines, `spin ${spin}`).toEqual(fuse.lines);
  });

  test('each of our spins takes within a tenth of Fuse’s frames', () => {
    for (const { ours, fuse, spin } of games[rules].spins) {
      const frames = fuse.frames.at(-1) - fuse.frames[0];
      expect(Math.abs(ours.ticks - frames), `spin ${spin}`).toBeLessThanOrEqual(frames / 10);
    }
  });

  test('line 120 asks again for a bet that is out of range', () => {
    expect(games[rules].refusals.map(({ lines }) => lines)).toEqual(REFUSED.map(() => [120, 110]));
  });
});
