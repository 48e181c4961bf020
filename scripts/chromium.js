import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser'];

/** The browser for tests and pictures: CHROME_PATH's, the one on PATH, or Playwright's own. */
export function findChromium() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = folders.flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export function launchOptions(...args) {
  // Without a GPU, WebGL is drawn in software.
  return {
    executablePath: findChromium(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic', ...args],
  };
}
