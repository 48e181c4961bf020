import { findGame, GAME_IDS } from '../games/find.ts';
import { print } from './stdout.ts';

export const GAMES_WITH_ODDS = GAME_IDS.filter((id) => 'odds' in findGame(id));

export function odds(id: string, { json }: { json?: boolean }): void {
  const computed = findGame(id).odds?.();
  if (computed) print(json ? JSON.stringify(computed.figures) : computed.lines.join('\n'));
}
