/**
 * What a host and its guests say to each other. Any message may be late, lost or repeated, so each
 * says how things stand and not what has changed, and a guest reports at intervals in any case.
 */
import * as v from 'valibot';

export const LONGEST_NAME = 20;
export const LONGEST_ACTION = 120;
export const MOST_MOVES_A_REPORT = 8;
/** The ticks of a hold that count. */
export const LONGEST_HOLD = 250;

/** How often a guest reports, in milliseconds: while it is waiting for a reply, and otherwise. */
export const REPORT_MS = { waiting: 1000, idle: 5000 };

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

const GuestMove = v.object({
  /** Each is higher than the guest's last. */
  number: count,
  /** The `turn` of the state in which it was made. */
  turn: text(32),
  action: text(LONGEST_ACTION),
  /** For a control that is held: the ticks, as the guest's own device timed them. */
  held: v.optional(v.pipe(count, v.maxValue(LONGEST_HOLD))),
});

/** A guest's only message. */
const Report = v.object({
  name: text(4 * LONGEST_NAME),
  /** The version of the state that it has. */
  seen: count,
  /** The oldest of those that have not been acknowledged. */
  moves: v.pipe(v.array(GuestMove), v.maxLength(MOST_MOVES_A_REPORT)),
  screen: v.picklist(['no', 'from the start', 'yes']),
});

const Control = v.object({
  id: v.string(),
  label: v.string(),
  enabled: v.boolean(),
  keys: v.array(v.string()),
  group: v.optional(v.string()),
  /** A word for what sets it apart, such as `called`. */
  marked: v.optional(v.string()),
  isHeld: v.optional(v.boolean()),
  /** Whose it is, if not only the movers'. */
  of: v.optional(v.picklist(['judge', 'either'])),
});

const Player = v.object({
  seat: count,
  name: v.string(),
  score: v.string(),
  note: v.string(),
});

/** What the television shows, and nothing more. It is the same for every guest. */
const Show = v.object({
  turn: v.string(),
  heading: v.string(),
  message: v.string(),
  board: v.nullable(v.array(v.string())),
  category: v.nullable(v.string()),
  clue: v.nullable(v.string()),
  /** What is being typed. */
  input: v.nullable(v.string()),
  players: v.array(Player),
  /** The seats that may move now. */
  movers: v.array(count),
  controls: v.array(Control),
  typing: v.array(v.string()),
  /** Whether this is a game whose answers are typed on the guest's own device, and sent whole. */
  takesAnswers: v.boolean(),
});

const State = v.object({
  kind: v.literal('state'),
  version: count,
  /** There is none between games. */
  show: v.nullable(Show),
  /** Between games, everybody's name. */
  guests: v.array(v.string()),
  /** The names of those whose move it is, and who are out of touch. */
  waitingFor: v.array(v.string()),
});

/** What one guest alone is told. */
const Own = v.object({
  kind: v.literal('own'),
  version: count,
  name: v.string(),
  seat: v.nullable(count),
  isJudge: v.boolean(),
  /** Only the judge has it. */
  answer: v.nullable(v.string()),
  /** The number of its last move that was made or dropped. */
  done: count,
});

const Refusal = v.object({
  kind: v.literal('refusal'),
  reason: v.picklist(['locked', 'room full', 'removed', 'closed']),
});

const HostMessage = v.variant('kind', [State, Own, Refusal]);

export type GuestMove = v.InferOutput<typeof GuestMove>;
export type Report = v.InferOutput<typeof Report>;
export type Control = v.InferOutput<typeof Control>;
export type Show = v.InferOutput<typeof Show>;
export type State = v.InferOutput<typeof State>;
export type Own = v.InferOutput<typeof Own>;
export type HostRefusal = v.InferOutput<typeof Refusal>['reason'];
export type HostMessage = v.InferOutput<typeof HostMessage>;

export function readReport(json: string): Report | undefined {
  return parsed(Report, json);
}

export function readHostMessage(json: string): HostMessage | undefined {
  return parsed(HostMessage, json);
}

/** Nothing, for text that is not JSON of that shape. */
export function parsed<Value>(
  schema: v.GenericSchema<unknown, Value>,
  json: string,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(json), { abortEarly: true });
  } catch {
    return undefined;
  }
}

type Role = Pick<Own, 'seat' | 'isJudge'>;

/** The host and the guest's buttons both go by these two. */
export function isMover({ movers }: Show, { seat }: Role): boolean {
  return seat !== null && movers.includes(seat);
}

export function mayUse(show: Show, role: Role, { enabled, of }: Control): boolean {
  return enabled && ((role.isJudge && of !== undefined) || (of !== 'judge' && isMover(show, role)));
}
