/** A simulated class, for the benchmarks and the docs' picture. */
import { createSession } from '../dist/index.js';
import { doHomework, HOMEWORK } from '../tests/contests/homework.js';

/** A fifth of the words are hard, and a pupil may drop the last letter of one once, or every time. */
export function classOf(pupils, puzzles) {
  const list = JSON.stringify({
    format: 'reels-and-wheels/list',
    version: 1,
    title: 'Semana 3',
    puzzles,
  });
  const disk = { 'A.LST': new TextEncoder().encode(list) };
  const options = { ...HOMEWORK, accents: 'exact', file: 'A.LST' };
  const recordings = Array.from({ length: pupils }, (_, pupil) => {
    const answersTo = (puzzle) => {
      const word = puzzles.indexOf(puzzle);
      const grasp = (pupil * 7 + word * word + pupil * word) % (word % 5 === 1 ? 3 : 17);
      const wrong = puzzle.text.slice(0, -1);
      return [[wrong], [wrong, puzzle.text]][grasp] ?? [puzzle.text];
    };
    const session = createSession({ game: 'wheel', seed: 'class', options, disk });
    doHomework(session, puzzles, answersTo, pupil);
    return { ...session.recording(), name: `Pupil ${pupil + 1}` };
  });
  return { list, recordings };
}

/** From the chooser, as the teacher. Returns the milliseconds from adding the results to their table. */
export async function addResults(page, { list, recordings }) {
  const file = (name, text) => ({ name, mimeType: '', buffer: Buffer.from(text) });
  await page.getByLabel('Open a recording').setInputFiles(file('A.LST', list));
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Results' }).click();
  const files = recordings.map((each) => file(`${each.name}.json`, JSON.stringify(each)));
  await page.getByLabel('Add files').setInputFiles(files);
  const start = performance.now();
  await page.locator('.words table').waitFor({ timeout: 0 });
  return performance.now() - start;
}
