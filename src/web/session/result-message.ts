import { solvedIn, type Score } from '../../contests/finish.ts';
import { range } from '../../engine/lists.ts';
import type { Recording } from '../../engine/recording.ts';
import { CONTEST_FRAGMENT } from '../../formats/link-text.ts';
import { linkTo, LONGEST_LINK } from '../../formats/link.ts';
import type { LoadedGame } from '../games/card.ts';
import { dayOf, today } from './calendar.ts';
import { isHomework } from './contest.ts';

export interface Scored {
  recording: Recording;
  finish: Score;
}

/** What a result is a result of. */
export interface Played extends LoadedGame {
  contestId: string | undefined;
  /** Of a teacher's list. */
  title?: string;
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

export function wordsSolved(finish: Score): string {
  return `${solvedIn(finish)} of ${finish.outOf}`;
}

/** Nothing, if the game is too long for a link. */
export function messageOf(
  { card, module, contestId, title }: Played,
  { recording, finish }: Scored,
  pageUrl: string,
): string | undefined {
  const date = dayOf(contestId);
  const heading = title || `${(date && module.daily?.title) ?? card.title}, ${date ?? today()}`;
  const { name, shown, story } = finish;
  const listByFingerprint = isHomework(recording);
  const settings = { kind: CONTEST_FRAGMENT, listByFingerprint } as const;
  const link = linkTo(module.game, { ...recording, name }, pageUrl, settings);
  if (link.length > LONGEST_LINK) return undefined;
  const lines = listByFingerprint
    ? [`${name}: ${wordsSolved(finish)}`]
    : [`${name}: ${shown}`, ...rowsOf(story)];
  return [`Reels & Wheels: ${heading}`, ...lines, link].join('\n');
}

/** Through the system's share sheet, or else the clipboard. */
export async function send(text: string): Promise<'shared' | 'cancelled' | 'copied' | 'failed'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  return copy(text);
}

export async function copy(text: string): Promise<'copied' | 'failed'> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}
