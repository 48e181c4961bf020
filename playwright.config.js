import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browsers.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/browser',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  // WebGL in software takes every core that it can find.
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1000, height: 640 },
    launchOptions: launchOptions(),
    // Or every test would fetch the whole site in the background.
    serviceWorkers: 'block',
  },
});
