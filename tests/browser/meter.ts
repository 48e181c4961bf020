/** The highest sample at howler's output while `action` is done five times. */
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
      window.loudest = Math.max(window.loudest, ...samples);
    }, 50);
  });
  for (let time = 0; time < 5; time++) {
    await action(time);
    await page.waitForTimeout(300);
  }
  return page.evaluate(() => (clearInterval(window.meter), window.loudest));
}
