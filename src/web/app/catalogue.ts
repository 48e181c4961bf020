import { oneOf } from '../../engine/errors.ts';
import { at } from '../../engine/lists.ts';
import type { Card, GamePage } from '../games/card.ts';
import { CARDS } from '../games/list.ts';
import { fetched } from '../widgets/fetched.ts';

export interface LoadedGame {
  card: Card;
  page: GamePage;
}

export function findCard(id: string): Card {
  const ids = CARDS.map((card) => card.id);
  return at(CARDS, ids.indexOf(oneOf('game', id, ids.toSorted())));
}

export async function loadGame(id: string): Promise<LoadedGame> {
  const card = findCard(id);
  return { card, page: await fetched(card.title, card.load()) };
}

export async function findGame(id: string): Promise<GamePage['game']> {
  return (await loadGame(id)).page.game;
}
