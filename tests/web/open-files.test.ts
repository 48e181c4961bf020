/** Where each file goes when it is dropped on the page. */
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { listingFor } from '../../src/games/slot/listing.ts';
import { slotTape } from '../../src/games/slot/tape.ts';
import { scoresAsCsv } from '../../src/contests/ranking.ts';
import { wordsAsCsv } from '../../src/contests/word-table.ts';
import { linkTo } from '../support/links.ts';
import { encodePng } from '../../src/formats/png.ts';
import { createSession } from '../../src/index.ts';
import { openRecent } from '../../src/web/features/recent/recent-dialog.tsx';
import { openFiles } from '../../src/web/features/open-file/open-files.ts';
import { GOOD } from '../support/bad-recordings.ts';
import { list, pair, released, tabWith, text } from './disk-files.ts';

const [PZ, PUZ] = pair('MINE');
const PICTURE = encodePng(createSession({ game: 'slot', seed: 'a' }).frame(), 1);
const LETTER = `${'Dear all,\n'.repeat(200)}${linkTo(JSON.parse(GOOD), 'https://example.org/')}\n`;
const WORKBOOK = zipSync({ 'xl/workbook.xml': text('#r=AAAA') }, { level: 0 });

function listing() {
  const session = createSession({ game: 'wheel', seed: 'a', options: { start: 'shell' } });
  for (const control of ['file-list', 'ok', 'yes']) {
    session.settle();
    session.press(control);
  }
  session.settle();
  return session.view().paper;
}

test.each([
  ['a.pz', PZ, 'A.PZ'],
  ['A(1).PUZ', PUZ, 'A.PUZ'],
  ['a.puz.bin', PUZ, 'APUZ.PUZ'],
  ['Año 3.lst', list('Año 3'), 'ANO3.LST'],
  ['WHEEL.BAD', text('?'), 'WHEEL.BAD'],
  ['backup', zipSync({ 'A.PZ': PZ }), 'A.PZ'],
])('%s is kept, and leaves another game alone', async (name, content, kept) => {
  const { tab, disk, drop, dialog, lists } = await tabWith({}, '?game=slot');
  const { controller } = tab;
  expect(await drop({ [name]: content })).toMatch(/^Added \S+( 3”)?\.$/);
  expect([[...Object.keys(disk.files), ...lists()], dialog()]).toEqual([
    [kept],
    kept.endsWith('.LST') ? 'MyLists' : 'DiskPanel',
  ]);
  expect(tab.controller).toBe(controller);
});

test.each([
  ['words.csv', 'cat,dog'],
  ['words.json', '["cat"]'],
  ['words.lst', 'cat\ndog'],
  ['KIDS.DTA', released('files/KIDS.DTA')],
  ['words.xlsx', WORKBOOK.slice(0, 20)],
  ['words.zip', WORKBOOK],
])('%s goes to the importer', async (name, content) => {
  const { tab, disk, drop } = await tabWith({});
  await drop({ [name]: content });
  expect([tab.app.dialog.value.props.first.file.name, disk.files]).toEqual([name, {}]);
});

test.each([
  ['game (1).json', GOOD],
  ['letter.txt', LETTER],
])('%s is watched, in place of an open dialog', async (name, content) => {
  const { tab, drop, dialog } = await tabWith();
  await openRecent(tab.app);
  await drop({ [name]: content });
  expect([tab.kind, dialog()]).toEqual(['watching', undefined]);
});

test.each([
  ['My slot!.bas', readFileSync('assets/slot/listing.bas'), 'MYSLOT.BAS'],
  ['notes.txt', '10 print "hi"\r\n20 goto 10', 'NOTES.BAS'],
  ['download', slotTape(listingFor('fixed')), 'DOWNLOAD.TAP'],
])('%s runs as BASIC', async (name, content, file) => {
  const { tab, drop } = await tabWith();
  await drop({ [name]: content });
  expect(tab.session.recording()).toMatchObject({ game: 'basic', options: { file } });
});

test('a damaged tape is refused with its place, and numbered words are no listing', async () => {
  const { drop, dialog } = await tabWith();
  expect(await drop({ 'a.tap': Uint8Array.of(19, 0, 0, 0, 83) })).toBe(
    'a.tap: The tape is damaged: block 1, at byte 0, is cut short.',
  );
  await drop({ 'words.txt': '1 print\n2 run\n3 stop' });
  expect(dialog()).toBeDefined();
});

test.each([
  ['slot.png', PICTURE],
  ['slot.gif', 'GIF89a\x01\0\x01\0'],
  ['slot.webm', Uint8Array.of(0x1a, 0x45, 0xdf, 0xa3, 0x9f, 0x42, 0x86, 0x81, 1)],
  ['slot.mp4', '\0\0\0\x1cftypisom\0\0\x02\0isomavc1mp41'],
  ['scores.csv', scoresAsCsv([])],
  ['words.csv', wordsAsCsv([])],
  ['listing.txt', listing()],
  ['scores.txt', `WHEEL-OF-FORTUNE\r\nFINAL STANDINGS\r\n${'-'.repeat(26)}\r\n`],
])('%s gets one sentence, inside an open dialog', async (name, content) => {
  const { tab, drop, dialog } = await tabWith();
  await openRecent(tab.app);
  expect(await drop({ [name]: content })).toMatch(
    /^\S+ is (a|the) .+, so there is nothing to open/,
  );
  expect(dialog()).toBe('Recent games');
});

test('of many files, the bad ones are named and the rest are kept or offered in turn', async () => {
  const { tab, disk, drop, dialog } = await tabWith({});
  const words = await drop({
    'cut.json': GOOD.slice(0, 300),
    'cut.pz': PZ.slice(0, 200),
    'a.png': PICTURE,
    'words.txt': 'cat',
    'one.json': GOOD,
    'two.json': released('fruit.json'),
    'a.pz': PZ,
  });
  expect(words).toMatch(/^Added A.PZ. cut.pz: .*cut short.* a.png is /);
  expect(tab.notes).toContain('words.txt is next.');
  expect([disk.files, dialog()]).toEqual([{ 'A.PZ': PZ }, 'Results']);
  await tab.do(() => tab.app.notes.shown.value.find(({ topic }) => topic).action.run());
  expect([tab.app.dialog.value.props.first.file.name, tab.notes]).toEqual(['words.txt', []]);
});

test('a folder, which cannot be read, does not lose the files beside it', async () => {
  const { tab, disk } = await tabWith({});
  const folder = { name: 'disk-a', slice: () => folder, text: () => Promise.reject(new Error()) };
  await openFiles(tab.app, [folder, new File([PZ], 'a.pz')]);
  expect(tab.notes[0]).toMatch(/^Added A.PZ. disk-a cannot be read/);
  expect(disk.files).toEqual({ 'A.PZ': PZ });
});
