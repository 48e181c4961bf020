/** What is fetched before a game can be played. */
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { figure } from './display-cards.ts';
import { expect, open, promptOpen, test } from './page.ts';

const GAMES = readdirSync('src/web/games').filter((name) => !name.includes('.'));
const budgetOf = (game) => (game === 'slot' ? 135_000 : 180_000);

test.use({ viewport: { width: 640, height: 400 } });

for (const game of GAMES) {
  test(`${game} is playable within ${budgetOf(game) / 1000} kB`, async ({ page }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request));
    await open(page, `game=${game}`);
    await promptOpen(page);

    let bytes = 0;
    for (const request of [...requests]) {
      const response = await request.response();
      bytes += gzipSync(await response.body()).length;
      if (request.resourceType() === 'script') {
        expect(response.headers()['content-encoding']).toBe('gzip');
      }
    }
    expect(figure(`${game}, kB`, bytes / 1000)).toBeLessThanOrEqual(budgetOf(game) / 1000);
  });
}
