/** Builds and serves, once for the whole run, what the tests look at. They find it in the environment. */
import { build } from 'vite';
import { serve } from '../../scripts/serve.js';
import { serveSidePage } from '../../scripts/side-page.js';
import { workspace } from '../support/command.ts';

export default async function startServers() {
  const { path, remove } = workspace();
  const [site, parts] = await Promise.all([serve(), serveSidePage('tests/browser/parts-page')]);
  // A build in which every script differs, and so has another name.
  const output = { footer: 'globalThis.isNextVersion = true;' };
  await build({ logLevel: 'error', build: { outDir: path('page'), rolldownOptions: { output } } });
  Object.assign(process.env, {
    SITE_URL: site.url,
    PARTS_URL: parts.url,
    NEXT_VERSION: path('page'),
  });
  return async () => {
    await site.stop();
    parts.stop();
    remove();
  };
}
