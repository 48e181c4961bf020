/** The four ways to play, what is remembered of each, and the options that they stand for. */
import * as v from 'valibot';
import { InputError } from '../../../engine/errors.ts';
import type { Options } from '../../../engine/options.ts';
import { checkName } from '../../../games/wheel/options.ts';
import { WHEEL_DISK } from '../../games/wheel/disk.ts';
import type { Setting } from '../../store/setting.ts';
import type { Store } from '../../store/store.ts';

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

export function planOf(store: Store): Setting<Plan> {
  return store.setting('ways to play', Plan);
}

export function namelessAt(way: OurWay, seat: number): string {
  return { alone: 'PLAYER', friends: `PLAYER ${seat + 1}`, class: `TEAM ${seat + 1}` }[way];
}

export function roundsOf({ way, rounds, classRounds, file }: Plan): Plan['rounds'] {
  return way === 'class' ? (classRounds ?? (file.endsWith('.LST') ? 'all' : '3')) : rounds;
}

/** With another file, if its own has been removed. */
export function withStoredFile(plan: Plan, store: Store): Plan {
  const files = WHEEL_DISK.files(store, plan.file);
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
