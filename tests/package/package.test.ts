/** The package as users get it: built by npm from the source, and installed outside the checkout. */
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchOptions } from '../../scripts/browsers.js';
import { serve } from '../../scripts/serve.js';
import { workspace } from '../support/command.ts';

const INSTALLING_MS = 600_000;
const NOT_SOURCE = ['node_modules', 'dist', 'test-results', '.git'];

const [, EXAMPLE] = /```ts\n(.+?)```/s.exec(readFileSync('README.md', 'utf8'));

/** Types that had decayed to `any` would let this through. */
const MISTAKE = '// @ts-expect-error\nsession.view().nonsense;\n';

const [, ELEMENT_EXAMPLE] = /```ts\n(.+?)```/s.exec(readFileSync('docs/embedding.md', 'utf8'));
const ELEMENT_MISTAKES = `
// @ts-expect-error
machine.session?.view().nonsense;
// @ts-expect-error
machine.addEventListener('result', ({ detail }) => detail.nonsense);`;

const { path, write, remove } = workspace();
afterAll(remove, INSTALLING_MS);

/** Vitest's NODE_ENV would make it a development build. */
const env = { ...process.env, NODE_ENV: undefined };

async function run(folder, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd: path(folder), env })).stdout;
  } catch (error) {
    throw new Error(error.message + error.stdout, { cause: error });
  }
}

/** Packing builds, and other tests are reading the checkout's own dist/. */
function copySource(folder) {
  for (const name of readdirSync('.').filter((name) => !NOT_SOURCE.includes(name)))
    cpSync(name, path(join(folder, name)), { recursive: true });
}

const SOURCES = {
  async tarball() {
    copySource('packed');
    symlinkSync(resolve('node_modules'), path('packed/node_modules'), 'junction');
    await run('packed', 'npm', 'pack');
    const name = readdirSync(path('packed')).find((name) => name.endsWith('.tgz'));
    return path(`packed/${name}`);
  },
  async git() {
    copySource('repository');
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
    for (const args of [['init'], ['add', '.'], ['commit', '--no-gpg-sign', '-m', 'Test']])
      await run('repository', 'git', ...author, ...args);
    return `git+${pathToFileURL(path('repository'))}`;
  },
};

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const installed = (name) => path(`${source}/node_modules/reels-and-wheels/${name}`);

  beforeAll(async () => {
    mkdirSync(path(source));
    write(`${source}/package.json`, '{ "type": "module" }');
    const address = await SOURCES[source]();
    await run(source, 'npm', 'install', '--prefer-offline', '--no-audit', address);
  }, INSTALLING_MS);

  test('the command verifies a recording', async () => {
    const recording = resolve('tests/recordings/wheel-1.json');
    const command = path(`${source}/node_modules/.bin/reels-and-wheels`);
    const output = await run(source, command, 'verify', recording, '--json');
    expect(JSON.parse(output)).toMatchObject({ ok: true, game: 'wheel' });
  });

  test('it serves the page, and every file that the service worker asks for', async () => {
    const { url, stop } = await serve(installed('dist/cli.js'));
    try {
      const text = async (name) => (await fetch(url + name)).text();
      const [, script] = /<script [^>]*src="\.\/(.+?)"/.exec(await text(''));
      const names = [...(await text('sw.js')).matchAll(/url:"(.+?)"/g)].map(([, name]) => name);
      expect(names).toContain(script);
      for (const name of names)
        expect(await text(name), name).toBe(
          await new Response(readFileSync(installed(`dist/page/${name}`))).text(),
        );
    } finally {
      await stop();
    }
  });

  test("the README's example runs", async () => {
    write(`${source}/example.js`, EXAMPLE);
    expect(await run(source, process.execPath, 'example.js')).toBe('10\n10\n');
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['bundler', 'esnext'],
  ])('and passes a strict type check, with %s resolution', async (moduleResolution, module) => {
    const compilerOptions = { strict: true, noEmit: true, types: [], module, moduleResolution };
    write(`${source}/example.ts`, EXAMPLE + MISTAKE);
    write(`${source}/embedding.ts`, ELEMENT_EXAMPLE + ELEMENT_MISTAKES);
    const files = ['example.ts', 'embedding.ts'];
    write(`${source}/tsconfig.json`, JSON.stringify({ compilerOptions, files }));
    const tsc = resolve('node_modules/typescript/bin/tsc');
    expect(await run(source, process.execPath, tsc)).toBe('');
  });

  test('a server that renders pages may import the element', async () => {
    write(`${source}/server.js`, "import 'reels-and-wheels/element'; console.log('rendered');");
    expect(await run(source, process.execPath, 'server.js')).toBe('rendered\n');
  });

  test('the element plays in a site that Vite builds', async () => {
    write(`${source}/site.ts`, ELEMENT_EXAMPLE);
    write(
      `${source}/index.html`,
      `<!doctype html><link rel="icon" href="data:,"><script type="module" src="site.ts"></script>
      <reels-and-wheels game="slot" style="width: 200px; height: 200px"></reels-and-wheels>`,
    );
    const site = { root: path(source), configFile: false, logLevel: 'error' };
    await build(site);
    const server = await preview({ ...site, preview: { host: '127.0.0.1', port: 0 } });
    const browser = await chromium.launch(launchOptions());
    try {
      const page = await browser.newPage();
      const said = [];
      page.on('pageerror', (error) => said.push(error.message));
      page.on('console', (message) => message.type() === 'log' && said.push(message.text()));
      await page.goto(server.resolvedUrls.local[0]);
      const tube = page.locator('[game=slot] .screen:not([aria-busy]) canvas');
      expect(await tube.evaluate((canvas) => !canvas.getContext('2d'))).toBe(true);
      await page.locator('[game=fruit] [data-control=start]').click();
      await page.locator('[game=fruit]').evaluate(({ session }) => {
        for (session.settle(); session.press('start');) session.settle();
      });
      await expect.poll(() => said).toEqual([expect.stringMatching(/^Won \d+p$/)]);
    } finally {
      await browser.close();
      await server.close();
    }
  });

  test('it depends on just what it imports, and holds nothing needless', () => {
    const files = readdirSync(installed('dist'), { recursive: true });
    const imported = files
      .filter((name) => /^(chunks.)?[\w-]+\.js$/.test(name))
      .map((name) => readFileSync(installed(`dist/${name}`), 'utf8'))
      .flatMap((code) => [...code.matchAll(/^import [^"]*"(?!node:|\.)((?:@[^/]+\/)?[^/"]+)/gm)])
      .map(([, name]) => name);
    const { dependencies } = JSON.parse(readFileSync(installed('package.json'), 'utf8'));
    expect(new Set(imported)).toEqual(new Set(Object.keys(dependencies)));

    expect(readdirSync(installed('')).sort()).toEqual([
      'LICENSE',
      'README.md',
      'dist',
      'package.json',
    ]);
    expect(readdirSync(installed('dist')).sort()).toEqual([
      'chunks',
      'cli.js',
      'index.js',
      'page',
      'types',
    ]);
    expect(files.filter((name) => name.endsWith('.map'))).toEqual([]);
  });
});
