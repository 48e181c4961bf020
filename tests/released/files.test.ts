/** Links and files that each release made. Its browser storage and saved disk are opened in a browser. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readLink, readListLink, readRecordingOrLink } from '../../src/formats/link.ts';
import { findGame } from '../../src/games/find.ts';
import { readHighScores } from '../../src/games/wheel/high-scores.ts';
import { createSession, replay } from '../../src/index.ts';
import { delimit } from '../../src/puzzles/delimited.ts';
import { readPuzzleFile, writePuzzleFile } from '../../src/puzzles/file.ts';
import { importBytes } from '../../src/puzzles/import/bytes.ts';
import { readList } from '../../src/puzzles/list.ts';
import { textOf } from '../../src/puzzles/puzzle.ts';
import { toPuz } from '../../src/puzzles/to-puz.ts';
import { frozenJson, frozenPath, RELEASES } from './frozen.js';
import { digestsOf } from './outcome.js';

const shippedDisk = () => createSession({ game: 'wheel', seed: 'disk' }).disk();

describe.each(RELEASES)('from %s', (release) => {
  const { shipped, puzzles, topTen, sessions } = frozenJson(release, 'contents.json');
  const bytesOf = (name) => new Uint8Array(readFileSync(frozenPath(release, name)));

  test('the shipped puzzle files are the same to the byte', async () => {
    expect(await digestsOf(shippedDisk())).toMatchObject(shipped);
  });

  test.each(frozenJson(release, 'links.json'))(
    'the link $name opens',
    async ({ link, game, seed, moves, view }) => {
      const session = replay(await readLink(link, findGame));
      session.settle();
      expect(session.recording()).toMatchObject({ game, seed, moves: { length: moves } });
      expect(session.view()).toMatchObject(view);
    },
  );

  test('a saved recording opens', async () => {
    const recording = await readRecordingOrLink(bytesOf('fruit.json'), findGame);
    expect(replay(recording).view()).toMatchObject(
      sessions.find(({ seed }) => seed === recording.seed).view,
    );
  });

  test.each(Object.keys(puzzles))('%s holds the same puzzles, and is written alike', (name) => {
    const file = readPuzzleFile(bytesOf(`files/${name}`));
    const lines = file.puzzles.map((puzzle) => `${puzzle.category}: ${textOf(puzzle)}`);
    expect([...new Set(lines)]).toEqual(puzzles[name]);
    expect(writePuzzleFile(file)).toEqual(bytesOf(`files/${name}`));
  });

  test("DELIMIT's file is written alike, and imports whole", async () => {
    const kids = readPuzzleFile(shippedDisk()['KIDS.PZ']).puzzles;
    expect(delimit(kids)).toEqual(bytesOf('files/KIDS.DTA'));
    const { puzzles } = await importBytes(bytesOf('files/KIDS.DTA'));
    expect(toPuz(puzzles, undefined).kept.map(({ puzzle }) => puzzle)).toEqual(kids);
  });

  test('the top ten is the same', () => {
    expect(readHighScores(bytesOf('files/WHEEL.HI'))).toEqual(topTen);
  });
});

describe.each(RELEASES.slice(1))('the lists of %s', (release) => {
  test.each(frozenJson(release, 'contents.json').lists)(
    '$file is whole',
    ({ file, title, puzzles }) => {
      expect(readList(readFileSync(frozenPath(release, `files/${file}`)))).toEqual({
        title,
        puzzles,
      });
    },
  );

  test.each(frozenJson(release, 'addresses.json').filter(({ list }) => list))(
    'the link $name holds its list',
    ({ link, list }) => expect(readListLink(link)).toEqual(list),
  );
});

test('seedrandom, from which all luck comes, is held to one version', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(dependencies.seedrandom).toMatch(/^\d+\.\d+\.\d+$/);
});
