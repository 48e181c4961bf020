/** Steps in My lists. */
import { choose, untilShown } from './page.ts';

export const dialog = (page) => page.getByRole('dialog');
export const press = async (page, ...names) => {
  for (const name of names) {
    const exact = typeof name === 'string' && !name.endsWith(':');
    await dialog(page).getByRole('button', { name, exact }).click();
  }
};
export const box = (page) => page.getByLabel('Your list');
export const field = (page, name) => page.getByLabel(name, { exact: true });
export const chooseFile = (page, name, content) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export async function myLists(page) {
  await page.goto('');
  await page.getByRole('button', { name: 'Use my own words' }).click();
}

export async function saved(page, text) {
  await myLists(page);
  await box(page).fill(text);
  await press(page, 'Save');
}

export async function start(page, way) {
  if (way) await page.getByRole('radio', { name: way }).check();
  await press(page, 'Start');
  await dialog(page).waitFor({ state: 'detached' });
  await choose(page, 'Sharp');
  await untilShown(page);
}
