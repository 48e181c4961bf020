/** The disk in a session, and in its recording. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createSession, replay } from '../../../src/index.ts';
import { press } from '../../support/play.ts';
import { fileOf, STRAW } from './files.ts';
import { atWinner, enterNames, loseBonus } from './player.ts';

const disk = { 'A.PUZ': fileOf([STRAW], 'FIRST'), 'B.PUZ': fileOf(['OTHER'], 'SECOND') };
const start = (more) => createSession({ game: 'wheel', seed: 'demo', disk, ...more });
const atSelector = () => enterNames(press(start(), 'continue'), ['ANN', 'BOB']);

test('the shipped disk is the default', () => {
  expect(Object.keys(start({ disk: undefined }).disk()).sort()).toEqual([
    'GENERAL.PUZ',
    'KIDS.PUZ',
    'KIDS.PZ',
    'RETRO.PUZ',
  ]);
});

test('a recording holds the files that were opened, and only lists the rest', () => {
  const recorded = press(atSelector(), 'open:A.PUZ').recording().disk;
  expect(recorded).toEqual({
    'A.PUZ': { size: 6784, data: expect.any(String) },
    'B.PUZ': { size: 6784 },
  });
  expect(new Uint8Array(inflateRawSync(Buffer.from(recorded['A.PUZ'].data, 'base64')))).toEqual(
    disk['A.PUZ'],
  );
  expect(start({ options: { file: 'B.PUZ' } }).recording().disk['B.PUZ']).toHaveProperty('data');
});

test('a whole game replays without its disk, from the high scores that it began with', () => {
  const scores = loseBonus(atWinner()).disk()['WHEEL.HI'];
  const session = press(
    loseBonus(atWinner({ files: { 'WHEEL.HI': scores } })),
    'continue',
    'continue',
    'no',
  );
  const again = replay(session.recording(), { disk: { 'WHEEL.HI': session.disk()['WHEEL.HI'] } });
  expect([again.view(), again.disk()]).toEqual([session.view(), session.disk()]);
  expect(again.view().highScores).toHaveLength(2);
});

test('a file that was never opened comes from the disk given, if its size matches', () => {
  const recording = atSelector().recording();
  expect(press(replay(recording, { disk }), 'open:B.PUZ').view().descriptor).toBe('SECOND');
  expect(replay(recording, { disk: { 'B.PUZ': disk['B.PUZ'].slice(1) } }).disk()).toEqual({});
});

test('a file that was asked for and absent stays missing', () => {
  const session = press(replay(atSelector().recording()), 'open:B.PUZ');
  expect(session.view().alert).toContain('left out of the recording');
  const recording = press(session, 'ok').recording();
  expect(recording.disk['B.PUZ']).toEqual({ size: 6784, missing: true });
  expect(replay(recording, { disk }).view()).toEqual(session.view());
});

test.each([
  ['not base64', '*'],
  ['not deflate', 'AAAA'],
  ['too short', deflateRawSync('x').toString('base64')],
  ['far too long', deflateRawSync(Buffer.alloc(50e6)).toString('base64')],
])('a recording whose file is %s is refused', (_, data) => {
  expect(() => replay({ ...start().recording(), disk: { 'A.PUZ': { size: 6784, data } } })).toThrow(
    'its copy of A.PUZ cannot be read',
  );
});

test('a disk that no floppy could be, and a file that is not on it, are refused', () => {
  const many = Object.fromEntries(
    Array.from({ length: 113 }, (_, index) => [`F${index}`, new Uint8Array()]),
  );
  expect(() => start({ disk: many })).toThrow('112 files');
  expect(() => start({ disk: { BIG: new Uint8Array(720 * 1024 + 1) } })).toThrow('720 KB');
  expect(() => start({ disk: { '../a.puz': new Uint8Array() } })).toThrow('not a file name');
  expect(() => start({ options: { file: 'C.PUZ' } })).toThrow(
    'Unknown file "C.PUZ"; choose from A.PUZ, B.PUZ.',
  );
});
