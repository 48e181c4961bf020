import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessShell, launchOptions } from './scripts/browsers.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/browser',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  globalSetup: './tests/browser/servers.js',
  workers: '100%',
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: process.env.SITE_URL,
    viewport: { width: 1000, height: 640 },
    launchOptions: { ...launchOptions(), executablePath: findHeadlessShell() ?? findChromium() },
    // Or every test would fetch the whole site in the background.
    serviceWorkers: 'block',
  },
});
