/** The fruit machine's options. With none of them set, the game is the original. */
import { InputError, quote } from '../../engine/errors.ts';
import type { OptionChoices } from '../../engine/options.ts';
import { MOST_CREDITS } from './rules.ts';

export type FruitOptions = Readonly<{ games?: string }>;

export const OPTIONS: OptionChoices<FruitOptions> = { games: checkGames };

function checkGames(value: unknown): string {
  if (typeof value === 'string' && /^[1-9]\d*$/.test(value) && Number(value) <= MOST_CREDITS)
    return value;
  throw new InputError(
    `The option games is a whole number from 1 to ${MOST_CREDITS}, not ${quote(value)}.`,
  );
}
