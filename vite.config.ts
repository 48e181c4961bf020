import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { pageChunks } from './scripts/chunks.js';
import { compressedCopies } from './scripts/compressed-copies.js';
import { earlyFetch } from './scripts/early-fetch.js';
import { elementBuild } from './scripts/element-build.js';
import { installable } from './scripts/installable.js';

const POLICY = [
  "default-src 'self'",
  // The page may read back the files and sounds that it has made itself.
  "connect-src 'self' blob:",
  'media-src blob: data:',
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only in the build, since the development server injects its styles inline. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** The oldest that have popovers, which is how the page knows a browser that is too old. */
const BROWSERS = ['chrome114', 'firefox125', 'safari17'];

/** The static site. Relative URLs let it be served from any sub-path. */
const page: UserConfig = {
  base: './',
  publicDir: 'assets/app',
  worker: { format: 'es' },
  plugins: [contentSecurityPolicy, earlyFetch(), compressedCopies, installable()],
  build: {
    target: BROWSERS,
    outDir: 'dist/page',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: pageChunks } },
  },
};

/** The page for a room's guests. It is built apart, to be light and to stay out of the offline cache. */
const guest: UserConfig = {
  base: './',
  publicDir: false,
  plugins: [contentSecurityPolicy],
  build: {
    ...page.build,
    emptyOutDir: false,
    assetsDir: 'assets/guest',
    rolldownOptions: { input: 'join.html' },
  },
};

/** The library and the command line, with the art built in and the dependencies left out. */
const node: UserConfig = {
  // Node cannot see the named exports in gifenc's CommonJS, so its module build is built in.
  ssr: { noExternal: ['gifenc'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    rolldownOptions: {
      // The last three stand alone so that the benchmark can reach them.
      input: {
        index: 'src/index.ts',
        cli: 'src/cli/main.ts',
        importer: 'src/puzzles/import/text.ts',
        gif: 'src/formats/gif.ts',
        games: 'src/games/list.ts',
      },
      output: { chunkFileNames: 'chunks/[name].js' },
    },
  },
};

const BUILDS: Record<string, UserConfig> = { node, guest, element: elementBuild(BROWSERS) };

export default defineConfig(({ mode }) => BUILDS[mode] ?? page);
