/** What really comes out of howler. */
import { readFileSync } from 'node:fs';
import { expect, open, test, watch } from './page.ts';

/** The highest sample at howler's output while `action` is done five times. */
async function loudestDuring(page, action) {
  await page.waitForFunction(() => window.Howler?.ctx?.state === 'running');
  await page.evaluate(() => {
    const { ctx, masterGain } = window.Howler;
    const analyser = new AnalyserNode(ctx, { fftSize: 32768 });
    const samples = new Float32Array(analyser.fftSize);
    masterGain.connect(analyser);
    window.loudest = 0;
    window.meter = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      window.loudest = Math.max(window.loudest, ...samples);
    }, 50);
  });
  for (let time = 0; time < 5; time++) {
    await action(time);
    await page.waitForTimeout(300);
  }
  return page.evaluate(() => (clearInterval(window.meter), window.loudest));
}

for (const [game, key] of Object.entries({ fruit: 't', slot: '1', wheel: 'e' })) {
  test(`${game} makes sound after the first gesture, and muting it is remembered`, async ({
    page,
  }) => {
    const loudestOfKeys = async () => {
      await page.keyboard.press(key);
      return loudestDuring(page, () => page.keyboard.press(key));
    };
    const address = `game=${game}&seed=demo&display=sharp${game === 'wheel' ? '&start=shell' : ''}`;
    await open(page, address);
    expect(await page.evaluate(() => 'Howler' in window)).toBe(false);
    expect(await loudestOfKeys()).toBeGreaterThan(0.02);

    const mute = page.getByRole('button', { name: 'Mute' });
    await mute.click();
    await open(page, address.replace('demo', 'again'));
    await expect(mute).toHaveAttribute('aria-pressed', 'true');
    expect(await loudestOfKeys()).toBe(0);
  });
}

test('a recording is silent while it is sought through, and not when it plays', async ({
  page,
}) => {
  await open(page, 'game=slot&display=sharp');
  await watch(page, 'game.json', readFileSync('tests/recordings/fruit-1.json'));
  await page.getByRole('button', { name: 'Next tick' }).click();
  const seekAbout = async (time) => {
    await page.getByLabel('Timeline').fill(`${[900, 0, 400, 1200, 100][time]}`);
    await page.getByRole('button', { name: 'Next move' }).click();
  };
  expect(await loudestDuring(page, seekAbout)).toBe(0);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  expect(await loudestDuring(page, () => {})).toBeGreaterThan(0.02);
});
