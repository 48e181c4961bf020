import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.js';

function isRootOnDebian() {
  const release = '/etc/os-release';
  return (
    process.getuid?.() === 0 &&
    existsSync(release) &&
    /^ID=debian$/m.test(readFileSync(release, 'utf8'))
  );
}

if (!findChromium()) {
  const command = isRootOnDebian()
    ? 'apt-get update && apt-get install --yes --no-install-recommends chromium fonts-dejavu-core'
    : 'npx playwright install --no-shell chromium';
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
