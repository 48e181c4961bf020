import type { Finish } from '../../../contests/ranking.ts';
import type { Game } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import type { Recording } from '../../../engine/recording.ts';
import { CONTEST_FRAGMENT } from '../../../formats/link-text.ts';
import { linkTo, LONGEST_LINK } from '../../../formats/link.ts';
import { pageUrl } from '../../widgets/copy-box.tsx';

export interface Scored {
  recording: Recording;
  finish: Finish;
}

const SQUARES_A_ROW = 10;
const MOST_ROWS = 10;

/** A long story keeps its end. */
export function rowsOf(story: string): string[] {
  const squares = Array.from(story).slice(-SQUARES_A_ROW * MOST_ROWS);
  return range(Math.ceil(squares.length / SQUARES_A_ROW)).map((row) =>
    squares.slice(row * SQUARES_A_ROW, (row + 1) * SQUARES_A_ROW).join(''),
  );
}

/** Nothing, if the game is too long for a link. */
export function messageOf(
  game: Game,
  heading: string,
  { recording, finish }: Scored,
): string | undefined {
  const { name, shown, story } = finish;
  const link = linkTo(game, recording, pageUrl(), { kind: CONTEST_FRAGMENT });
  if (link.length > LONGEST_LINK) return undefined;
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
