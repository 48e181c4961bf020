import { InputError, oneOf } from '../engine/errors.ts';
import { screen } from './display/screen.ts';
import type { Card, GamePage } from './games/card.ts';
import * as cards from './games/list.ts';
import { loadDisk } from './storage/disk.ts';

export const CARDS: Card[] = Object.values(cards);

export function findCard(id: string): Card {
  return cards[oneOf('game', id, Object.keys(cards) as (keyof typeof cards)[])];
}

/** Fetches a game, and with it the means to show it. */
export async function loadPage(card: Card): Promise<GamePage> {
  screen.prepare();
  try {
    const page = await card.load();
    if (page.game.drive) await loadDisk(page.game.drive);
    return page;
  } catch (cause) {
    throw new InputError(`${card.title} could not be fetched; reconnect and refresh.`, { cause });
  }
}
