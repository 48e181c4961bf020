/** Finding the browsers for tests and pictures. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** CHROME_PATH's, the one on PATH, or Playwright's own. */
export function findChromium() {
  const playwrights = chromium.executablePath();
  return (
    process.env.CHROME_PATH ??
    onPath('chromium', 'chromium-browser') ??
    (existsSync(playwrights) ? playwrights : undefined)
  );
}

/** The same engine without a browser around it, in which a test costs a quarter less. */
export const findHeadlessShell = () =>
  process.env.CHROME_PATH ? undefined : onPath('chromium-headless-shell');

export const findFirefox = () => process.env.FIREFOX_PATH ?? onPath('firefox-esr', 'firefox');

export const findWebKitDriver = () => onPath('WebKitWebDriver');

/** OpenSE BASIC, a free replacement for Sinclair's ROM. */
export const SPECTRUM_ROM = process.env.SPECTRUM_ROM ?? '/usr/share/spectrum-roms/opense.rom';

export function launchOptions(...args) {
  // Without a GPU, WebGL is drawn in software.
  return {
    executablePath: findChromium(),
    args: ['--enable-unsafe-swiftshader', '--disable-quic', ...args],
  };
}
