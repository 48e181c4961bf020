import type { Finish } from '../../contests/finish.ts';
import { range } from '../../engine/lists.ts';
import type { Recording } from '../../engine/recording.ts';
import { CONTEST_FRAGMENT } from '../../formats/link-text.ts';
import { linkTo, LONGEST_LINK } from '../../formats/link.ts';
import type { LoadedGame } from '../games/card.ts';
import { dayOf, today } from './calendar.ts';

export interface Scored {
  recording: Recording;
  finish: Finish;
}

/** What a result is a result of. */
interface Played extends LoadedGame {
  contestId: string | undefined;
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
  { card, module, contestId }: Played,
  { recording, finish }: Scored,
  pageUrl: string,
): string | undefined {
  const date = dayOf(contestId);
  const heading = `${(date && module.daily?.title) ?? card.title}, ${date ?? today()}`;
  const { name, shown, story } = finish;
  const link = linkTo(module.game, recording, pageUrl, { kind: CONTEST_FRAGMENT });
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
