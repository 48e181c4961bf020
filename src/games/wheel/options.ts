/** Wheel's options. With none of them set, the game is the original. */
import { InputError, oneOf, quote } from '../../engine/errors.ts';
import type { OptionChoices } from '../../engine/options.ts';
import { wrap } from '../../engine/words.ts';
import { DIGITS, LETTERS } from '../../machines/atari-st/keyboard.ts';
import { inCapitals, plainLetters } from '../../puzzles/letters.ts';
import { MOST_PLAYERS, MOST_TEAMS, NAME_LENGTH } from './rules.ts';

export type Skill = 'easy' | 'hard';

export type WheelOptions = Readonly<{
  start: 'wheel' | 'shell' | 'desktop';
  file?: string;
  rivals: 'none' | Skill;
  rules: 'original' | 'friendly';
  /** Names, with commas between. */
  players?: string;
  rounds: '3' | '1' | '5' | 'all';
  lives?: string;
  host: 'no' | 'yes';
  accents: 'any' | 'exact';
  homework: 'no' | 'yes';
  after?: string;
}>;

export const NAME_KEYS = [...LETTERS, ...DIGITS, ' ', '-', "'", '.'];

const NAME_CHARACTERS = [...NAME_KEYS, '!', '?'];

export const OPTIONS: OptionChoices<WheelOptions> = {
  start: ['wheel', 'shell', 'desktop'],
  file: /\.(PUZ|LST)$/,
  rivals: ['none', 'easy', 'hard'],
  rules: ['original', 'friendly'],
  players: checkPlayers,
  rounds: ['3', '1', '5', 'all'],
  lives: (value) => oneOf('lives', value, DIGITS.slice(0, -1)),
  host: ['no', 'yes'],
  accents: ['any', 'exact'],
  homework: ['no', 'yes'],
  after: checkAfter,
};

export function namesIn({ players }: Pick<WheelOptions, 'players'>): string[] | null {
  return players?.split(',') ?? null;
}

/** A name as the ST writes it. */
export function checkName(typed: string): string {
  const name = plainLetters(inCapitals(typed));
  const stranger = Array.from(name).find((character) => !NAME_CHARACTERS.includes(character));
  if (name === '') throw new InputError('A player’s name is empty.');
  if (stranger)
    throw new InputError(
      `The name ${quote(typed)} has ${quote(stranger)}, which a name cannot have.`,
    );
  if (name.length > NAME_LENGTH)
    throw new InputError(`The name ${quote(typed)} has more than ${NAME_LENGTH} characters.`);
  return name;
}

export function checkCombination(options: WheelOptions): void {
  const { lives, rivals, rules, rounds, host, accents, homework } = options;
  const people = namesIn(options)?.length ?? 0;
  if (lives && people !== 1)
    throw new InputError('The option lives is for one player alone: put one name in players.');
  if (lives && rivals !== 'none')
    throw new InputError('The option lives is for one player alone, and cannot go with rivals.');
  if (rivals !== 'none' && people >= MOST_PLAYERS)
    throw new InputError('With rivals, players has one or two names: the table has three places.');
  if (accents === 'exact' && rules !== 'friendly')
    throw new InputError('The option accents=exact needs rules=friendly.');
  if (homework === 'yes' && !(lives && rounds === 'all' && host === 'no'))
    throw new InputError('The option homework needs lives and rounds=all, and no host.');
}

/** As much of a name as the ST can write, which may be nothing. */
function nameOnSt(name: string): string {
  const known = Array.from(plainLetters(inCapitals(name))).filter((each) =>
    NAME_KEYS.includes(each),
  );
  return wrap(known.join(''), NAME_LENGTH)[0] ?? '';
}

/** For a room's guests, who must be told apart even where the ST can write only part of a name. */
export function namesOnSt(names: readonly string[]): string[] {
  const short = names.map((name, seat) => nameOnSt(name) || `GUEST ${seat + 1}`);
  return short.map((name, seat) => {
    const number = ` ${seat + 1}`;
    return short.indexOf(name) < seat
      ? name.slice(0, NAME_LENGTH - number.length).trim() + number
      : name;
  });
}

export function forAnother(options: WheelOptions, name = ''): WheelOptions {
  const own = nameOnSt(name);
  const players = namesIn(options)
    ?.map((_, seat, { length }) => (length > 1 ? `PLAYER ${seat + 1}` : own || 'PLAYER'))
    .join();
  return { ...options, start: 'wheel', ...(players && { players }) };
}

/** show/later-game.ts says what the numbers are. */
function checkAfter(value: unknown): string {
  if (typeof value === 'string' && /^(\d{1,7}\.){5}[01](\.\d{1,4}){0,2000}$/.test(value))
    return value;
  throw new InputError('The option after is cut short or damaged: ask for the link again.');
}

function checkPlayers(value: unknown): string {
  const names = typeof value === 'string' ? value.split(',', MOST_TEAMS + 1) : [];
  if (names.length > 0 && names.length <= MOST_TEAMS) return names.map(checkName).join();
  throw new InputError(`The option players is 1 to ${MOST_TEAMS} names, with commas between.`);
}
