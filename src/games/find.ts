import { oneOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import * as games from './list.ts';

export type GameId = keyof typeof games;

/** The games, and then the machine that runs any program. */
export const GAME_IDS = [...Object.keys(games).filter((id) => id !== 'basic'), 'basic'] as GameId[];

export function findGame(id: unknown): Game {
  return games[oneOf('game', id, GAME_IDS)];
}
