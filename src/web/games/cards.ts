import { oneOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import type { Options } from '../../engine/options.ts';
import { lazy } from '../widgets/lazy.ts';
import { basic } from './basic/card.ts';
import type { Card, LoadedGame } from './card.ts';
import { fruit } from './fruit/card.ts';
import { slot } from './slot/card.ts';
import { tossUp, wheel } from './wheel/card.ts';

/** In the chooser's order. */
export const CARDS: readonly Card[] = [wheel, fruit, slot];

/** With those that are not on the chooser. */
export const ALL_CARDS: readonly Card[] = [fruit, slot, tossUp, wheel, basic];

export function findCard(id: string): Card {
  const ids = ALL_CARDS.map((card) => card.id);
  return at(ALL_CARDS, ids.indexOf(oneOf('game', id, ids)));
}

export async function loadGame(id: string): Promise<LoadedGame> {
  const card = findCard(id);
  return { card, module: await lazy(card.title, card.load()) };
}

export async function findGame(id: string): Promise<Game> {
  return (await loadGame(id)).module.game;
}

/** What sets a game apart from the original, such as `ZX81, line 420 mended`. */
export function variantOf(card: Card, options: Options): string {
  return Object.entries(card.options)
    .flatMap(([name, { values }]) => values.find(([value]) => value === options[name])?.[2] ?? [])
    .join(', ');
}
