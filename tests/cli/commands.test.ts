import { existsSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { afterAll, describe, expect, test } from 'vitest';
import { replay } from '../../src/index.ts';
import { BAD, GOOD } from '../support/bad-recordings.ts';
import { workspace } from '../support/command.ts';
import { expectGifToShow } from '../support/gif.ts';
import { linkTo } from '../support/links.ts';
import { colourAt } from '../support/pixels.ts';

const { run, write, path, remove } = workspace();
afterAll(remove);
write('good.json', GOOD);
const LINK = linkTo(JSON.parse(GOOD), 'https://example.org/');

describe('verify', () => {
  test('prints the outcome', () => {
    expect(run('verify', 'good.json')).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringContaining(
        '25 games, £2.85 in the purse, £5.10 in the bank and 8 credits.',
      ),
    });
  });

  test('settles a recording that ends in a spin', () => {
    const session = replay(JSON.parse(GOOD));
    session.press('start');
    const recording = session.recording();
    session.settle();
    const { stdout } = run('verify', write('busy.json', JSON.stringify(recording)), '--json');
    expect(JSON.parse(stdout)).toEqual({
      ok: true,
      game: 'fruit',
      seed: recording.seed,
      moves: recording.moves.length,
      ticks: session.tick,
      view: session.view(),
    });
  });

  test('opens a file that was indented and saved on Windows', () => {
    const saved = `\uFEFF${JSON.stringify(JSON.parse(GOOD), null, 2).replaceAll('\n', '\r\n')}`;
    expect(run('verify', write('saved.json', saved), '--json').stdout).toBe(
      run('verify', 'good.json', '--json').stdout,
    );
  });

  test('takes a link, as an argument or in a file, and a file that is named like one', () => {
    const sources = [LINK, write('link.txt', `<${LINK}>\n`), write('a#r=b.json', GOOD)];
    expect(run('verify', ...sources, '--json').stdout).toBe(
      run('verify', 'good.json', '--json').stdout.repeat(3),
    );
  });

  test('names a link briefly', () => {
    const { status, stdout, stderr } = run('verify', LINK, LINK.slice(0, -9), LINK.slice(0, 21));
    expect(status).toBe(2);
    expect(stdout).toMatch(/^https:\S{26}…\S{8}: verified/);
    expect(stderr).toMatch(/^(https:\S{1,36}: The link is cut short[^\n]+\n){2}$/);
  });

  test.each(BAD)('refuses $name in one sentence', ({ name, content, says, status = 2 }) => {
    const result = run('verify', write(`${name}.json`, content()));
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(says) });
    expect(result.stderr).toMatch(new RegExp(`^${name}\\.json: [^\\n]+\\.\\n$`));
  });

  test('goes on after a bad file, and exits with the highest status', () => {
    const edited = write('edited.json', BAD[0].content());
    const { status, stdout, stderr } = run(
      'verify',
      'absent.json',
      edited,
      '.',
      'good.json',
      '--json',
    );
    expect(status).toBe(2);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).ok),
    ).toEqual([false, false, false, true]);
    expect(stderr).toContain('absent.json: No such file or directory.');
  });
});

describe('render', () => {
  test('draws the tick that is asked for, enlarged', () => {
    expect(
      run('render', 'good.json', '--out', 'a.png', '--tick', '90', '--scale', '3').status,
    ).toBe(0);
    const png = decode(readFileSync(path('a.png')));
    const frame = replay(JSON.parse(GOOD), { tick: 90 }).frame();
    expect([png.width, png.height]).toEqual([960, 720]);
    const wrong = png.data.findIndex((colour, index) => {
      const [x, y] = [Math.floor((index % 960) / 3), Math.floor(index / 960 / 3)];
      return `${png.palette[colour]}` !== `${colourAt(frame, x, y)}`;
    });
    expect(wrong).toBe(-1);
  });

  test('films a range of a link, enlarged', () => {
    expect(
      run('render', LINK, ...'--out a.gif --from 80 --to 120 --scale 2'.split(' ')),
    ).toMatchObject({ status: 0, stdout: 'Wrote a.gif.\n', stderr: '' });
    const frameAt = (tick) => replay(JSON.parse(GOOD), { tick }).frame();
    expectGifToShow(readFileSync(path('a.gif')), frameAt, { from: 80, to: 120, scale: 2 });
  });

  test('writes the sound of a range, exactly as long as its ticks', () => {
    expect(run('render', 'good.json', '--out', 'all.wav').stdout).toBe('Wrote all.wav.\n');
    run('render', LINK, ...'--out part.WAV --from 80 --to 179'.split(' '));
    const [all, part] = ['all.wav', 'part.WAV'].map((name) => readFileSync(path(name)));
    const seconds = (wav) => wav.readUint32LE(40) / wav.readUint32LE(28);
    expect([seconds(all), seconds(part)]).toEqual([(replay(JSON.parse(GOOD)).tick + 1) / 50, 2]);
    const samples = part.subarray(44);
    expect(samples.some((byte) => byte !== 0)).toBe(true);
    expect(all.indexOf(samples)).toBe(44 + (80 / 50) * all.readUint32LE(28));
  });

  test('looks at the output before the recording, and leaves it alone on a failure', () => {
    const edited = write('astray.json', BAD[0].content());
    write('mine.gif', 'mine');
    expect(run('render', edited, '--out', 'mine.gif').stderr).toMatch(/already exists/);
    expect(run('render', edited, '--out', 'mine.gif', '--force').status).toBe(1);
    expect(readFileSync(path('mine.gif'), 'utf8')).toBe('mine');
    expect(run('render', edited, '--out', 'new.gif').status).toBe(1);
    expect(existsSync(path('new.gif'))).toBe(false);
  });

  test('replaces a file only when forced', () => {
    write('mine.png', 'mine');
    expect(run('render', 'good.json', '--out', 'mine.png')).toMatchObject({
      status: 2,
      stderr: 'mine.png: The file already exists; add --force to replace it.\n',
    });
    expect(readFileSync(path('mine.png'), 'utf8')).toBe('mine');
    expect(run('render', 'good.json', '--out', 'mine.png', '--force').status).toBe(0);
    expect(decode(readFileSync(path('mine.png'))).width).toBe(320);
  });
});

test('odds fruit is computed exactly', () => {
  expect(JSON.parse(run('odds', 'fruit', '--json').stdout)).toEqual({
    hitRate: 11 / 32,
    returnToPlayer: 299 / 256,
    returnWithBestHolds: expect.closeTo(1.638, 4),
  });
  expect(run('odds', 'fruit').stdout).toMatch(/11\/32.*\n.*299\/256.*\n.*163\.80%/);
});

test.each([
  ['verfy good.json', /unknown command 'verfy'/],
  ['verify', /missing required argument/],
  ['odds poker', /choices are fruit/],
  ['render good.json --out b.jpg', /must end in \.png, \.gif or \.wav/],
  ['render good.json --out b.wav --tick 5', /use --from and --to/],
  ['render good.json --out b.wav --scale 2', /leave out --scale/],
  ['render good.json --out b.wav --to 999999', /ends at tick \d+/],
  ['render good.json --out b.gif --tick 5', /use --from and --to/],
  ['render good.json --out b.png --from 0', /use --tick/],
  ['render good.json --out b.png --to 5', /use --tick/],
  ['render good.json --out b.gif --from 6 --to 5', /backwards/],
  ['render good.json --out b.png --scale 0', /from 1 to 16/],
  ['render good.json --out b.png --tick 999999', /ends at tick \d+/],
  ['render good.json --out nowhere/b.png', /No such file/],
  ['serve --port 70000', /from 0 to 65535/],
])('%s is wrong use', (words, says) => {
  const { status, stdout, stderr } = run(...words.split(' '));
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringMatching(says)],
  ]);
});
