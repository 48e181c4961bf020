/** A game to play, from the attributes that the page's address also has. */
import { InputError, oneOf } from '../../engine/errors.ts';
import type { Files } from '../../engine/disk.ts';
import { checkDay } from '../games/calendar.ts';
import { EMBEDDED } from '../games/embedded-list.ts';
import type { EmbeddedGame } from '../games/embedded.ts';
import { fetched } from '../widgets/fetched.ts';
import { begin, type Playing } from './showing.ts';

/** Gives an attribute's value. An empty one counts as absent. */
export type Attribute = (name: string) => string | undefined;

export async function loadGame(id: string | undefined): Promise<EmbeddedGame> {
  const ids = Object.keys(EMBEDDED) as (keyof typeof EMBEDDED)[];
  if (!id) throw new InputError(`Give this element a game (${ids.join(', ')}) or a recording.`);
  return (await fetched('The game', EMBEDDED[oneOf('game', id, ids)]())).embedded;
}

export async function deal(attribute: Attribute, disk?: Files): Promise<Playing> {
  const embedded = await loadGame(attribute('game'));
  const day = attribute('daily');
  if (day) return dealDaily(embedded, checkDay(day));
  // There is no stored disk here, so the shipped one is all that could be meant.
  oneOf('disk', attribute('disk') ?? 'shipped', ['shipped']);
  const names = Object.keys(embedded.game.options);
  const options = Object.fromEntries(names.map((name) => [name, attribute(name)]));
  return begin(embedded, { seed: attribute('seed'), options, disk });
}

async function dealDaily(embedded: EmbeddedGame, date: string): Promise<Playing> {
  if (!embedded.loadDaily) throw new InputError(`${embedded.title} has no daily game.`);
  return begin(embedded, (await fetched('The daily game', embedded.loadDaily())).dealOn(date));
}
