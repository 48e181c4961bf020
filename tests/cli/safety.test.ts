/** Whatever goes wrong, the command damages no file and its exit status tells the truth. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { deflateRawSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { CLI, serve } from '../../scripts/serve.js';
import { shippedDisk } from '../../src/puzzles/shipped.ts';
import { workbook } from '../puzzles/import/lists.ts';
import { BAD, GOOD } from '../support/bad-recordings.ts';
import { workspace } from '../support/command.ts';

let here;
beforeEach(() => {
  here = workspace();
  here.write('good.json', GOOD);
  here.write('KIDS.PZ', shippedDisk()['KIDS.PZ']);
});
afterEach(() => here.remove());

const run = (words) => here.run(...words.split(' '));
const read = (name) => fs.readFileSync(here.path(name), 'utf8');
const namesIn = (folder) => fs.readdirSync(here.path(folder)).sort();

/** Runs a line in which `rw` is the command. */
const shell = (line) =>
  spawnSync(
    'bash',
    ['--norc', '-o', 'pipefail', '-c', `rw() { "$0" "$CLI" "$@"; }; ${line}`, process.execPath],
    {
      cwd: here.path(''),
      encoding: 'utf8',
      env: { PATH: process.env.PATH, CLI },
    },
  );

const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const list = (count) =>
  here.write('list.txt', Array.from({ length: count }, (_, row) => `Word ${word(row)}\n`).join(''));

describe('a write that fails', () => {
  test.each([
    ['render good.json --to 50', 'keep.gif'],
    ['render good.json', 'keep.png'],
    ['puzzles encode KIDS.PZ', 'keep.puz'],
    ['puzzles delimit KIDS.PZ', 'keep.dta'],
  ])('in %s leaves the old file, or none', (command, name) => {
    const attempt = () => shell(`ulimit -f 1; rw ${command} --out ${name} --force`);
    expect(attempt()).toMatchObject({ status: 2, stderr: `${name}: File too large.\n` });
    expect(namesIn('')).toEqual(['KIDS.PZ', 'good.json']);
    here.write(name, 'mine');
    expect([attempt().status, read(name), namesIn('').length]).toEqual([2, 'mine', 3]);
  });

  test('in an import leaves even the files before it', () => {
    here.write('LIST.PZ', 'mine');
    expect(shell(`ulimit -f 1; rw puzzles import ${list(5)} --as puz --out . --force`).status).toBe(
      2,
    );
    expect([read('LIST.PZ'), namesIn('').length]).toEqual(['mine', 4]);
  });
});

test.each(['SIGINT', 'SIGTERM'])('%s in a large import leaves nothing', async (signal) => {
  fs.mkdirSync(here.path('out'));
  const watcher = fs.watch(here.path('out'));
  const args = [CLI, 'puzzles', 'import', list(20_000), '--as', 'puz', '--out', 'out'];
  const command = spawn(process.execPath, args, { cwd: here.path('') });
  await once(watcher, 'change');
  command.kill(signal);
  watcher.close();
  expect(await once(command, 'exit')).toEqual([null, signal]);
  expect(namesIn('out')).toEqual([]);
});

describe('--force', () => {
  test.each([
    ['puzzles encode KIDS.PZ --out ./KIDS.PZ', 'KIDS.PZ'],
    ['puzzles delimit KIDS.PZ --out link', 'KIDS.PZ'],
    ['puzzles import LIST.PZ --as puz --out .', 'LIST.PZ'],
    ['puzzles import ONE.PUZ --as puz --out .', 'ONE.PUZ'],
    ['render game.png --out game.png', 'game.png'],
  ])('does not let %s replace its input', (command, input) => {
    fs.symlinkSync('KIDS.PZ', here.path('link'));
    here.write('LIST.PZ', 'oak\nelm\n');
    here.write('ONE.PUZ', 'oak\n');
    here.write('ONE.PZ', 'old');
    here.write('game.png', GOOD);
    const before = read(input);
    expect(run(`${command} --force`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('It is the file that is being read'),
    });
    expect(read(input)).toBe(before);
  });

  test('keeps a link, and the permissions of the file behind it', () => {
    fs.chmodSync(here.path(here.write('real.dta', 'mine')), 0o660);
    fs.symlinkSync('real.dta', here.path('link'));
    expect(run('puzzles delimit KIDS.PZ --out link --force').status).toBe(0);
    expect(read('real.dta')).toContain('POLAR BEAR');
    expect(fs.statSync(here.path('real.dta')).mode & 0o777).toBe(0o660);
  });

  test('writes into a pipe', () => {
    const line = 'mkfifo pipe; cat pipe & rw puzzles delimit KIDS.PZ --out pipe --force; wait';
    expect(shell(line).stdout).toContain('POLAR BEAR');
    expect(fs.statSync(here.path('pipe')).isFIFO()).toBe(true);
  });

  test('removes the .PUZ of a list that is now too short, and names other leftovers', () => {
    run(`puzzles import ${list(220)} --as puz --out out`);
    const { stdout } = run(`puzzles import ${list(106)} --as puz --out out --force`);
    expect(stdout).toContain(
      'Removed LIST2.PUZ, which had the old puzzles.\nLeft LIST3.PUZ, LIST3.PZ in',
    );
    expect(namesIn('out')).toEqual(['LIST1.PUZ', 'LIST1.PZ', 'LIST2.PZ', 'LIST3.PUZ', 'LIST3.PZ']);
  });

  test('leaves a .PUZ that never had a .PZ beside it', () => {
    here.write('LIST.PUZ', 'mine');
    expect(run(`puzzles import ${list(2)} --as puz --out . --force`).stdout).toContain(
      'Left LIST.PUZ in',
    );
    expect(read('LIST.PUZ')).toBe('mine');
  });

  test.each(['render good.json', 'puzzles encode KIDS.PZ'])(
    'is not advised for a folder, by %s',
    (command) => {
      fs.mkdirSync(here.path('folder.png'));
      expect(run(`${command} --out folder.png`)).toMatchObject({
        status: 2,
        stderr: 'folder.png: It is a folder, not a file.\n',
      });
    },
  );
});

describe('output', () => {
  test.each([
    ['good.json', 0],
    ['edited.json', 1],
  ])('that nobody reads still ends in the status of %s', (last, status) => {
    here.write('edited.json', BAD[0].content());
    const files = `${'good.json '.repeat(30)}${last}`;
    expect(shell(`rw verify ${files} | head -1`)).toMatchObject({
      status,
      stdout: expect.stringMatching(/^good.json: verified[^\n]+\n$/),
      stderr: expect.stringMatching(/^(edited.json: [^\n]+\n)?$/),
    });
    expect(shell(`rw verify ${files} 2>&1 | head -1`).status).toBe(status);
  });

  test.each(['odds fruit', 'verify good.json good.json', 'puzzles list KIDS.PZ', '--help'])(
    'of %s that cannot be stored is a failure',
    (command) => {
      expect(shell(`ulimit -f 0; rw ${command} > result`)).toMatchObject({
        status: 2,
        stderr: 'Standard output: File too large.\n',
      });
    },
  );

  test('that is stored only in part is a failure too', () => {
    expect(shell('ulimit -f 1; rw puzzles list KIDS.PZ --json > result').status).toBe(2);
  });
});

test.each([
  ['trees.csv --sheet 2', '--sheet was not used: the list is text.'],
  ['trees.xlsx --encoding utf-8', '--encoding was not used: the list is a workbook.'],
  ['trees.json --separator tab', '--separator was not used: the list is JSON.'],
  [
    'trees.csv --reword tree=plant --reword bush=plant',
    '--reword was not used: there is no category "bush".',
  ],
])('importing %s notes what made no difference', (words, note) => {
  here.write('trees.csv', 'Puzzle,Category\nOak,Tree\n');
  here.write('trees.xlsx', workbook({ One: [['Oak']] }));
  here.write('trees.json', '["Oak"]');
  const { status, stdout } = run(`puzzles import ${words} --out out`);
  expect([status, stdout.match(/^--.*/gm)]).toEqual([0, [note]]);
});

test.each([
  ['link', 'millions of objects', () => '{},'.repeat(10e6)],
  ['link', 'millions of brackets', () => '['.repeat(30e6)],
  ['file', 'millions of fields', () => `{${'"k":0,'.repeat(2e6)}"k":0},`],
  ['file', 'millions of numbers', () => '0,'.repeat(15e6)],
  ['file', 'as many lists as may be', () => '[0.5,"a",0.5],'.repeat(1e6)],
  ['file', 'lists as deep as may be', () => `${'['.repeat(1e6)}${']'.repeat(1e6)},`],
])('a %s of %s is refused in a small heap', (form, _, moves) => {
  const json = GOOD.replace('"moves":[', () => `"moves":[${moves()}`);
  here.write('bomb', form === 'link' ? `#r=${deflateRawSync(json).toString('base64url')}` : json);
  expect(shell('NODE_OPTIONS=--max-old-space-size=256 rw verify bomb')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bomb: The recording is (too large|damaged)[^\n]+\n$/),
  });
});

describe('serve', () => {
  test('outlasts odd requests', async () => {
    const { url, stop } = await serve();
    const statusOf = async (path, header = 'Accept: */*') => {
      const socket = connect(new URL(url).port, '127.0.0.1');
      socket.write(`GET ${path} HTTP/1.0\r\n${header}\r\n\r\n`);
      return Number((await text(socket)).split(' ')[1]);
    };
    try {
      for (const range of ['bytes=5-2', 'bytes=-5', 'bytes=1e99-', 'pages=one'])
        expect(await statusOf('/', `Range: ${range}`)).toBe(200);
      for (const path of ['/%', '/%00', '/assets', '//', '/index.html/x', `/${'x'.repeat(5000)}`])
        expect([200, 404], path).toContain(await statusOf(path));
      expect(await statusOf('/')).toBe(200);
    } finally {
      await stop();
    }
  });

  test.each([
    ['finds no browser', { PATH: process.env.PATH, BROWSER: 'false' }],
    ['cannot be started', { PATH: '' }],
  ])('says so and goes on, if the opener %s', async (_, env) => {
    const server = spawn(process.execPath, [CLI, '--port', '0'], { env });
    try {
      const [[address], [complaint]] = await Promise.all(
        [server.stdout, server.stderr].map((stream) => once(stream, 'data')),
      );
      expect(String(complaint)).toBe(
        'No browser could be opened, so open that address in yours.\n',
      );
      expect((await fetch(String(address).match(/http:\S+/)[0])).status).toBe(200);
    } finally {
      server.kill();
    }
  });
});
