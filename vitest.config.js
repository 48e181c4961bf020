import { defineConfig } from 'vitest/config';
import { plainImports } from './scripts/plain-imports.js';

/** These need the registry, more browsers, an emulator, FFmpeg or Redis, so each has a command of its own. */
const APART = ['package', 'other-browsers', 'fuse', 'video', 'redis'];

export default defineConfig(({ mode }) => ({
  plugins: [plainImports()],
  test: {
    include: [APART.includes(mode) ? `tests/${mode}/*.test.ts` : 'tests/**/*.test.ts'],
    exclude: APART.filter((name) => name !== mode).map((name) => `tests/${name}/**`),
    testTimeout: 120_000,
    // No module keeps state, so the files can share their imports.
    isolate: false,
    // The other browsers' windows share one screen, and would take each other's keys.
    maxWorkers: mode === 'other-browsers' ? 1 : '100%',
  },
}));
