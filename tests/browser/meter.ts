/** The highest sample at howler's output while `action` is done five times, or until it is loud. */
export async function loudestDuring(page, action) {
  await page.waitForFunction(() => window.Howler?.ctx?.state === 'running');
  await page.evaluate(() => {
    const { ctx, masterGain } = window.Howler;
    const analyser = new AnalyserNode(ctx, { fftSize: 32768 });
    const samples = new Float32Array(analyser.fftSize);
    masterGain.connect(analyser);
    window.loudest = 0;
    window.meter = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      window.loudest = samples.reduce((most, sample) => Math.max(most, sample), window.loudest);
      window.heardUntil = ctx.currentTime;
    }, 30);
  });
  const loudest = () => page.evaluate(() => window.loudest);
  for (let time = 0; time < 5 && (await loudest()) < 0.1; time++) {
    await action(time);
    // By the audio's own clock.
    const end = await page.evaluate(() => window.Howler.ctx.currentTime + 0.2);
    await page.waitForFunction((end) => window.heardUntil > end, end, { polling: 30 });
  }
  await page.evaluate(() => clearInterval(window.meter));
  return loudest();
}
