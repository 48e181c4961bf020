import { oneOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import * as games from './list.ts';

export type GameId = keyof typeof games;

export const GAME_IDS = Object.keys(games) as GameId[];

export function findGame(id: unknown): Game {
  return games[oneOf('game', id, GAME_IDS)];
}
