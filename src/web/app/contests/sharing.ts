import type { Finish } from '../../../contests/ranking.ts';
import { range } from '../../../engine/lists.ts';

const SQUARES_A_ROW = 10;
const MOST_ROWS = 10;

/** A long story keeps its end. */
export function rowsOf(story: string): string[] {
  const squares = Array.from(story).slice(-SQUARES_A_ROW * MOST_ROWS);
  return range(Math.ceil(squares.length / SQUARES_A_ROW)).map((row) =>
    squares.slice(row * SQUARES_A_ROW, (row + 1) * SQUARES_A_ROW).join(''),
  );
}

export function messageOf(heading: string, { name, shown, story }: Finish, link: string): string {
  return [`Reels & Wheels: ${heading}`, `${name}: ${shown}`, ...rowsOf(story), link].join('\n');
}

/** Through the system's share sheet, or else the clipboard. */
export async function send(text: string): Promise<'shared' | 'cancelled' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}
