/** Saved disks and loose files, on their way to disk A:. */
import fc from 'fast-check';
import { unzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { differingFiles } from '../../src/engine/disk.ts';
import { InputError } from '../../src/engine/errors.ts';
import { readHighScores } from '../../src/games/wheel/high-scores.ts';
import { readPuzzleFile } from '../../src/puzzles/file.ts';
import { shippedDisk } from '../../src/puzzles/shipped.ts';
import { savedDisk } from '../../src/web/features/disk/incoming-files.ts';
import { mergeFiles } from '../../src/web/features/disk/merge-files.ts';
import { playableFrom, whyUnplayable } from '../../src/web/features/disk/playable.ts';
import { WHEEL_DISK } from '../../src/web/games/wheel/disk.ts';
import { disksFrom } from '../released/freezing/disks.js';
import { frozenJson, RELEASES } from '../released/frozen.js';
import { digestsOf } from '../released/outcome.js';
import { list, pair, released, scores, tabWith, text } from './disk-files.ts';

const [PZ, PUZ] = pair('MINE');
const [OTHER_PZ, OTHER_PUZ] = pair('THEIRS');

const restored = async (zip) => mergeFiles({}, await savedDisk(new File([zip], 'a.zip'))).files;

describe('a saved disk', () => {
  test.each(RELEASES)('from %s is restored whole, and once', async (release) => {
    const { tab, drop } = await tabWith();
    const zip = { 'disk-a (1).zip': released('disk-a.zip', release) };
    expect(await drop(zip)).toMatch(/^Added .* joined the top ten\. The disk already had/);
    expect(await drop(zip)).toMatch(/^No new score joined the top ten\. The disk already had \d/);
    expect(await digestsOf(WHEEL_DISK.files(tab.store))).toMatchObject(
      frozenJson(release, 'contents.json').disk,
    );
  });

  test('keeps whatever else the first release let onto a disk', async () => {
    const odd = {
      'A-B.PZ': PZ,
      'CON.PZ': PZ,
      'WORDS.LST': released('files/KIDS.DTA'),
      'OLD.HI': text('hi'),
      'WHEEL.BAD': text('?'),
      'GAME.PRG': text('x'),
      'THUMBS.DB': text('x'),
      EMPTY: new Uint8Array(),
    };
    const full = disksFrom(shippedDisk());
    for (const files of [odd, full['no more files'], full['no more bytes']]) {
      expect(differingFiles(await restored(zipSync(files)), files)).toEqual([]);
    }
  });

  test('has its damaged files set aside, where no game opens them', async () => {
    const { disk, drop } = await tabWith({});
    const cut = { 'CUT.PZ': PZ.slice(0, 200), 'L.LST': list('A').slice(0, 60) };
    const zip = zipSync({ 'A.PZ': PZ, ...cut, 'WHEEL.HI': text('RWSCORES') });
    expect(await drop({ 'a.zip': zip })).toBe(
      'Added A.PZ. CUT.PZ, L.LST and WHEEL.HI are damaged, and set aside as CUT.BAD, L.BAD and WHEEL.BAD.',
    );
    expect(Object.keys(disk.files).sort()).toEqual(['A.PZ', 'CUT.BAD', 'L.BAD', 'WHEEL.BAD']);
    expect(disk.files['CUT.BAD']).toEqual(cut['CUT.PZ']);
  });

  test.each([
    ['macOS', ['disk-a/', '__MACOSX/disk-a/._A.PZ', 'disk-a/.DS_Store'], 'disk-a/A.PZ'],
    ['Windows', ['disk-a\\', 'disk-a\\Thumbs.db', 'disk-a\\desktop.ini'], 'disk-a\\a - Copy.pz'],
  ])('may have been zipped again by %s', async (_, litter, path) => {
    // As a stream, which puts each file's CRC and sizes after it.
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const name of [...litter, path]) {
      const file = new ZipDeflate(name);
      zip.add(file);
      file.push(name === path ? PZ : text(/[/\\]$/.test(name) ? '' : 'litter'), true);
    }
    zip.end();
    expect(await restored(Buffer.concat(chunks))).toEqual({ 'A.PZ': PZ });
  });

  const bomb = zipSync({ 'A.PZ': PZ, 'B.PZ': new Uint8Array(3e7) });
  /** Both of its headers claim 1,000 bytes. */
  const liar = Buffer.from(
    Buffer.from(bomb).toString('latin1').replaceAll('\x80\xc3\xc9\x01', '\xe8\x03\0\0'),
    'latin1',
  );
  const crowd = Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`${n}.PZ`, text('')]));
  test.each([
    ['only text', zipSync({ 'NOTE.TXT': text('hello') }), /no puzzles, lists or scores of this/],
    ['no files', zipSync({}), /no puzzles, lists or scores of this/],
    ['only damage', zipSync({ 'A.PZ': PZ.slice(1) }), /that are not damaged/],
    ['its end cut off', released('disk-a.zip').slice(0, -30), /is damaged/],
    ['no bytes', text(''), /not a zip/],
    ['too many bytes', new Uint8Array(2e6), /too much/],
    ['too many files', zipSync(crowd), /too much/],
    ['a bomb', bomb, /too much/],
    ['a bomb that hides its size', liar, /is damaged/],
  ])('with %s is refused in one sentence', async (_, zip, says) => {
    const { disk, drop } = await tabWith({ 'B.PZ': PZ });
    const words = await drop({ 'a.zip': zip });
    expect(words).toMatch(says);
    expect(words).toMatch(/^a\.zip: [^.]+\.$/);
    expect(disk.files).toEqual({ 'B.PZ': PZ });
  });

  test('is refused if a changed bit makes an empty file look like a folder', async () => {
    const zip = Buffer.from(zipSync({ 'A.PZ': PZ, 'E.TXT': text('') }));
    zip.write('E.TX\\', zip.lastIndexOf('E.TXT'));
    await expect(restored(zip)).rejects.toThrow('is damaged');
  });

  test('with any one bit changed is refused, or gives the same files', async () => {
    const files = { 'A.PZ': PZ, 'WHEEL.HI': scores(['ANN', 5]), 'E.TXT': text('') };
    const check = async (zip, expected, bit) => {
      const changed = zip.with(bit >> 3, zip[bit >> 3] ^ (1 << (bit & 7)));
      const found = await restored(changed).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        return expected;
      });
      expect(differingFiles(found, expected), `bit ${bit}`).toEqual([]);
    };
    for (const zip of [zipSync(files), released('disk-a.zip')]) {
      const expected = unzipSync(zip);
      expect(await restored(zip)).toEqual(expected);
      // Most of a zip is data that a CRC covers, so half of the bits are drawn from its directory.
      const [directory, end] = [Buffer.from(zip).indexOf('PK\x01\x02') * 8, zip.length * 8];
      for (const min of [0, directory]) {
        const bits = fc.noBias(fc.integer({ min, max: end - 1 }));
        for (const bit of fc.sample(bits, { seed: 1, numRuns: 200 }))
          await check(zip, expected, bit);
      }
    }
  }, 60_000);
});

describe('adding', () => {
  test('keeps a pair together under a name that neither half has', async () => {
    const before = { 'A.PZ': PZ, 'A.PUZ': PUZ, 'A2.PUZ': PUZ };
    const { disk, drop } = await tabWith(before);
    const files = { 'a (2).pz': OTHER_PZ, 'a (2).puz': OTHER_PUZ };
    expect(await drop(files)).toMatch(/^A.PZ and A.PUZ came in as A3.PZ and A3.PUZ/);
    expect(await drop(files)).toBe('The disk already had A3.PZ and A3.PUZ.');
    expect(disk.files).toEqual({ ...before, 'A3.PZ': OTHER_PZ, 'A3.PUZ': OTHER_PUZ });
  });

  test('gives no file the name of another that came with it', async () => {
    const { disk, drop } = await tabWith({ 'A.PZ': PZ });
    const [third] = pair('THIRD');
    await drop({ 'a.zip': zipSync({ 'A.PZ': OTHER_PZ, 'A2.PZ': third }) });
    expect(disk.files).toEqual({ 'A.PZ': PZ, 'A2.PZ': third, 'A3.PZ': OTHER_PZ });
  });

  test('merges the top ten, and counts no score twice', async () => {
    const { disk, drop } = await tabWith({ 'WHEEL.HI': scores(['ANN', 900], ['BO', 100]) });
    const file = { 'wheel (1).hi': scores(['ANN', 900], ['ANN', 900], ['CY', 500]) };
    expect(await drop(file)).toBe('2 scores joined the top ten.');
    await drop(file);
    const totals = readHighScores(disk.files['WHEEL.HI']).map(({ total }) => total);
    expect(totals).toEqual([900, 900, 500, 100]);
  });

  test('sets aside a damaged top ten for a sound one', async () => {
    const { disk, drop } = await tabWith({ 'WHEEL.HI': text('?') });
    expect(await drop({ 'WHEEL.HI': scores(['CY', 5]) })).toMatch(/kept as WHEEL.BAD/);
    expect(disk.files).toEqual({ 'WHEEL.BAD': text('?'), 'WHEEL.HI': scores(['CY', 5]) });
  });

  test('calls lists by their titles, and knows one under any name or layout', async () => {
    const { lists, drop } = await tabWith({});
    await drop({ 'OLD.LST': list('Week 1'), 'WEEK.LST': list('Week 2') });
    const pretty = JSON.stringify(JSON.parse(Buffer.from(list('Week 1'))), null, 2);
    expect(await drop({ 'first.json': `\ufeff${pretty}`, 'week.lst': list('Week 3') })).toBe(
      'Added “Week 3”. You already have “Week 1”.',
    );
    expect(lists()).toEqual(['OLD.LST', 'WEEK.LST', 'WEEK2.LST']);
  });

  test.each(['one more file', 'no more bytes'])(
    'to a disk with %s changes nothing',
    async (how) => {
      const before = disksFrom(shippedDisk())[how];
      const { disk, drop } = await tabWith(before);
      const zip = zipSync({ 'A.PZ': PZ, 'A.PUZ': PUZ });
      expect(await drop({ 'a.zip': zip })).toMatch(/^There is no room.*nothing was added/);
      expect(differingFiles(disk.files, before)).toEqual([]);
    },
  );

  test('never loses a file, and changes nothing the second time', () => {
    const versions = ['ONE', 'SIX', 'TEN'].map((word) => pair(word));
    const stems = fc.constantFrom('A', 'A2', 'A3', 'LONGNAME', 'LONGNAM2', 'LONGNAMX');
    const file = fc
      .tuple(stems, fc.nat(1), fc.nat(2))
      .map(([stem, half, n]) => [`${stem}.${['PZ', 'PUZ'][half]}`, versions[n][half]]);
    const property = fc.property(fc.array(file), fc.array(file), (stored, given) => {
      const before = Object.fromEntries(stored);
      const incoming = given.map(([name, bytes]) => ({ name, bytes, source: name.split('.')[0] }));
      const { files } = mergeFiles(before, incoming);
      for (const name in before) expect(files[name]).toBe(before[name]);
      for (const { bytes } of incoming) expect(Object.values(files)).toContain(bytes);
      expect(differingFiles(mergeFiles(files, incoming).files, files)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test('a .PZ can be made playable whenever its .PUZ has other puzzles', () => {
  const [, stale] = pair('TYPO', 'WEEK 3');
  expect(whyUnplayable('KIDS.PZ', shippedDisk())).toBeUndefined();
  expect(whyUnplayable('A.PZ', { 'A.PZ': PZ })).toBe('no .PUZ');
  expect(whyUnplayable('A.PZ', { 'A.PZ': PZ, 'A.PUZ': stale })).toBe('stale .PUZ');
  const fresh = playableFrom('A.PZ', PZ, stale);
  expect(readPuzzleFile(fresh).descriptor).toBe('WEEK 3');
  expect(whyUnplayable('A.PZ', { 'A.PZ': PZ, 'A.PUZ': fresh })).toBeUndefined();
});
