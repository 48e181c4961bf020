/** Saving from the studio, as a user does it. */

export async function watchIn(page, recording, display) {
  await page.goto(`?game=${recording.game}&display=${display}`);
  await page.getByLabel('Open a recording').setInputFiles({
    name: 'game.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(recording)),
  });
  await page.getByRole('button', { name: 'Next tick' }).click();
}

export const openSaving = (page) =>
  page.getByRole('button', { name: 'Save video or picture' }).click();

export async function pick(page, ...names) {
  for (const name of names)
    await page.getByRole('dialog').getByRole('radio', { name, exact: true }).check();
}

export async function pickPart(page, from, to) {
  await pick(page, 'Part of it');
  await page.getByRole('slider', { name: 'From' }).fill(`${from}`);
  await page.getByRole('slider', { name: 'To', exact: true }).fill(`${to}`);
}

/** Presses the dialog's button, and gives the path of the file. */
export async function saveFile(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 0 }),
    page.getByRole('dialog').getByRole('button', { name }).click(),
  ]);
  return download.path();
}
