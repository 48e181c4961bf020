/** Seeds that are easy to read aloud, such as `amber-otter-417`. */
import { at } from '../../engine/lists.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const QUALITIES = words(`
  amber bold brave brisk calm clever copper crisp dapper eager fancy frosty gentle golden grand happy
  hasty honest humble jolly keen lively lucky merry mighty misty nimble noble olive proud quick quiet
  rapid rosy royal rusty shiny silver sleepy smart snowy sunny swift tidy tiny velvet wild windy`);

const THINGS = words(`
  acorn anchor apple badger banjo beacon button camel candle castle cherry comet dolphin dragon falcon
  ferret garden hammer island kettle kitten ladder lemon magnet mango melon otter panda parrot pebble
  pencil penguin piano pixel planet rabbit river robin rocket spider teapot tiger trumpet tulip turtle
  violin walnut zebra`);

export function drawSeed(): string {
  const [quality = 0, thing = 0, number = 0] = crypto.getRandomValues(new Uint32Array(3));
  const pick = (list: string[], chance: number): string => at(list, chance % list.length);
  return `${pick(QUALITIES, quality)}-${pick(THINGS, thing)}-${100 + (number % 900)}`;
}
