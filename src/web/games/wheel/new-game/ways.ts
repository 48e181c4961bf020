/** The four ways to play, what is remembered of each, and the options that they stand for. */
import * as v from 'valibot';
import type { Files } from '../../../../engine/disk.ts';
import { InputError } from '../../../../engine/errors.ts';
import type { Options } from '../../../../engine/options.ts';
import { checkName } from '../../../../games/wheel/options.ts';
import type { Kept } from '../../../store/kept.ts';
import type { Host } from '../../card.ts';
import { diskOf } from '../disk/rules.ts';

/** For someone who plays with no rivals. */
export const LONE_LIVES = '5';

const USUAL_FILE = 'GENERAL.PUZ';

const names = (count: number): v.GenericSchema<string[] | undefined, string[]> =>
  v.optional(v.array(v.string()), Array<string>(count).fill(''));
const rounds = v.picklist(['1', '3', '5', 'all']);

const Plan = v.object({
  way: v.optional(v.picklist(['alone', 'friends', 'class', 'original']), 'alone'),
  alone: names(1),
  friends: names(2),
  class: names(4),
  rivals: v.optional(v.picklist(['easy', 'hard', 'none']), 'easy'),
  rounds: v.optional(rounds, '3'),
  /** Until it is chosen, a class plays the whole of a list, and three rounds of any other file. */
  classRounds: v.optional(rounds),
  file: v.optional(v.string(), USUAL_FILE),
});

export type Plan = v.InferOutput<typeof Plan>;
export type Way = Plan['way'];
export type OurWay = Exclude<Way, 'original'>;

export function planOf({ store }: Host): Kept<Plan> {
  return store.kept('ways to play', Plan);
}

export function namelessAt(way: OurWay, seat: number): string {
  return { alone: 'PLAYER', friends: `PLAYER ${seat + 1}`, class: `TEAM ${seat + 1}` }[way];
}

export function roundsOf({ way, rounds, classRounds, file }: Plan): Plan['rounds'] {
  return way === 'class' ? (classRounds ?? (file.endsWith('.LST') ? 'all' : '3')) : rounds;
}

/** With another file, if its own has left the disk. */
export function onDisk(plan: Plan, files: Files): Plan {
  const others = Object.keys(files).filter((name) => /\.(PUZ|LST)$/.test(name));
  const file = [plan.file, USUAL_FILE, ...others].find((name) => name in files) ?? '';
  return { ...plan, file };
}

export function optionsOf(plan: Plan): Options {
  const { way, rivals, file } = plan;
  if (way === 'original') return {};
  const players = plan[way].map((name, seat) => checkName(name.trim() || namelessAt(way, seat)));
  const twice = players.find((name, seat) => players.indexOf(name) < seat);
  if (twice) throw new InputError(`Two are called ${twice}. Give one of them another name.`);
  const own = {
    alone: rivals === 'none' ? { lives: LONE_LIVES } : { rivals },
    friends: {},
    class: { host: 'yes' },
  };
  const shared = { rules: 'friendly', players: players.join(), rounds: roundsOf(plan) };
  return { ...shared, file: file || undefined, ...own[way] };
}

/** What was last played, or for a newcomer a game against easy rivals. */
export async function usualOptions(host: Host): Promise<Options> {
  const [plan, disk] = [planOf(host), diskOf(host)];
  await Promise.all([plan.load(), disk.load()]);
  return optionsOf(onDisk(plan.value, disk.files));
}
