/** The daily puzzle. All of this is promised for 730 days, and a test pins it. */
import puzzles from '../../../assets/daily/puzzles.txt?raw';
import { dailySeed, dayNumberOf } from '../../engine/days.ts';
import type { Deal } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { writeList, type ListPuzzle } from '../../puzzles/list.ts';

/** With so many, the benchmark's fair player solves about nine days in ten. */
const LIVES = '6';
const FILE = 'DAILY.LST';

export function puzzleOn(date: string): Required<Omit<ListPuzzle, 'clue'>> {
  const lines = puzzles.trim().split('\n');
  const [category = '', text = ''] = at(lines, dayNumberOf(date) % lines.length).split(': ');
  return { text, category };
}

export function dealOn(date: string): Deal {
  return {
    seed: dailySeed(date),
    options: { rules: 'friendly', players: 'PLAYER', rounds: '1', lives: LIVES, file: FILE },
    disk: { [FILE]: writeList({ title: date, puzzles: [puzzleOn(date)] }) },
  };
}
