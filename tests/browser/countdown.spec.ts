import {
  button,
  choose,
  expect,
  open,
  recording,
  skipThrough,
  test,
  verifyInNode,
  view,
} from './page.ts';
import { playWheel, reaches } from './st.ts';

const PICKS = [...'BCDFGE'].map((letter) => `letter:${letter}`);

async function reachCountdown(page, { held }) {
  await page.clock.install();
  await open(page, 'game=wheel&seed=demo');
  await choose(page, '4');
  if (held) await choose(page, 'Hold the bonus countdown');
  await playWheel(page, ({ screen }) => screen === 'bonus');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await skipThrough(page, ...PICKS.slice(0, -1));
  await page.keyboard.press('e');
}

test('a slow frame at top speed takes nothing from the countdown', async ({ page }) => {
  await reachCountdown(page, { held: false });
  await page.clock.fastForward(1900);
  expect((await recording(page)).end).toMatchObject({ waited: 0 });
  await page.clock.runFor(3400);
  expect((await view(page)).countdown).toBe(12);
});

for (const [way, start] of Object.entries({
  'its button': (page) => page.getByRole('button', { name: 'Start the clock' }).click(),
  Enter: (page) => page.keyboard.press('Enter'),
})) {
  test(`a held countdown waits for ${way}, and then runs out as ever`, async ({ page }) => {
    await reachCountdown(page, { held: true });
    await page.clock.runFor(20_000);
    expect((await view(page)).countdown).toBe(15);
    await start(page);
    await page.clock.runFor(14_500);
    expect((await view(page)).countdown).toBe(1);
    await page.clock.runFor(2000);
    await reaches(page, { message: expect.stringContaining('SO SORRY') });
    expect(await verifyInNode(page)).toMatchObject({ ok: true });
  });
}

test('a countdown stands still behind the menu and behind Help', async ({ page }) => {
  await reachCountdown(page, { held: false });
  await page.clock.fastForward(1900);
  await page.clock.runFor(3400);
  await button(page, 'Menu').click();
  await page.locator(':popover-open').waitFor();
  await page.clock.runFor(20_000);
  await button(page, 'Help').click();
  await page.getByRole('dialog').waitFor();
  await page.clock.runFor(20_000);
  expect((await view(page)).countdown).toBe(12);
  await button(page, 'Close').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.clock.runFor(2000);
  expect((await view(page)).countdown).toBe(10);
});
