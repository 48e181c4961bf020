/** Installs those of the named programs that are missing. Their names are the keys of `NEEDS`. */
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import {
  findChromium,
  findFirefox,
  findHeadlessShell,
  findWebKitDriver,
  onPath,
  SPECTRUM_ROM,
} from './browsers.js';

const NEEDS = {
  chromium: {
    // The headless shell only saves time, so it is wanted only where it can be had for the asking.
    find: () =>
      findChromium() && (process.env.CHROME_PATH || !isRootOnDebian() || findHeadlessShell()),
    packages: 'chromium chromium-headless-shell',
  },
  firefox: { find: findFirefox, packages: 'firefox-esr' },
  webkit: {
    find: findWebKitDriver,
    packages: 'webkit2gtk-driver libgl1-mesa-dri gstreamer1.0-plugins-good',
  },
  ffmpeg: { find: () => onPath('ffmpeg') && onPath('ffprobe'), packages: 'ffmpeg' },
  redis: { find: () => onPath('redis-server'), packages: 'redis-server' },
  xvfb: { find: () => onPath('xvfb-run') && onPath('xauth'), packages: 'xvfb xauth' },
  fuse: {
    find: () =>
      onPath('fuse-sdl') && onPath('listbasic') && onPath('zmakebas') && existsSync(SPECTRUM_ROM),
    packages: 'fuse-emulator-sdl fuse-emulator-utils opense-basic zmakebas',
  },
};

function isRootOnDebian() {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 &&
    existsSync(release) &&
    /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}

function run(command) {
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const missing = process.argv.slice(2).filter((name) => !NEEDS[name].find());
const packages = missing.map((name) => NEEDS[name].packages).join(' ');

if (missing.length > 0) {
  if (isRootOnDebian()) {
    run(
      `apt-get update && apt-get install --yes --no-install-recommends ${packages} fonts-dejavu-core`,
    );
  } else if (missing.join() === 'chromium') {
    run('npx playwright install --no-shell chromium');
  } else {
    console.error(`Install these first. Debian calls them: ${packages}`);
    process.exitCode = 1;
  }
}
