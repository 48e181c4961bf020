/** From a launch to its controller: the stored session that it means, or else a new one. */
import { contestIdOf, termsIn } from '../../contests/terms.ts';
import type { Files } from '../../engine/disk.ts';
import { InputError } from '../../engine/errors.ts';
import { defaultOf } from '../../engine/options.ts';
import { playThrough } from '../../engine/playback.ts';
import { Run } from '../../engine/run.ts';
import { surveying } from '../../engine/survey.ts';
import type { LoadedGame } from '../games/card.ts';
import { mayShowAnswers, ownResult, storedResultOf } from '../store/contests.ts';
import type { Origin } from '../store/journal.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { Store } from '../store/store.ts';
import { StoredContest } from './contest-results.ts';
import { isHomework } from './contest.ts';
import type { SessionHost } from './controller.ts';
import { KINDS } from './kinds.ts';
import type { GameLaunch, Launch, ReplayLaunch } from './launch.ts';
import { PlayController } from './play-controller.ts';
import { inSight, withProgress } from './progress.ts';
import { ReplayController } from './replay-controller.ts';
import { drawSeed } from './seeds.ts';

export type AnyController = PlayController | ReplayController;

export interface Created {
  controller: AnyController;
  /** Sentences for the player to read once it is on show. */
  messages: string[];
}

export async function createController(launch: Launch, host: SessionHost): Promise<Created> {
  const { store } = host;
  if (launch.kind === 'replay') {
    if (store) await refuseToSpoil(launch, store);
    const files = await storedFiles(launch.game, store);
    // It is verified whole, so that a bad one never displaces what is on show.
    const survey = await inSight(host.notes, surveying(launch.game.module.game, launch.recording));
    return { controller: new ReplayController(launch, survey, host, files), messages: [] };
  }
  const messages: string[] = [];
  const resumed = store && (await resume(launch, host, store, messages));
  const controller = resumed ?? (await begin(launch, host));
  return { controller, messages: [...messages, ...greetingFor(launch, controller.run)] };
}

async function refuseToSpoil({ game, recording }: ReplayLaunch, store: Store): Promise<void> {
  const rules = game.module.game;
  if (!rules.drive || !rules.formatScore) return;
  const row = await new StoredContest(store, rules, contestIdOf(termsIn(rules, recording))).load();
  if (row.list ? !mayShowAnswers(row) : isHomework(recording))
    throw new InputError(
      'That would show the answers, so it waits until whoever is playing here has finished.',
    );
}

async function begin(launch: GameLaunch, host: SessionHost): Promise<PlayController> {
  const { game, seed = drawSeed(), options, player } = launch;
  const contest = contestOf(launch, host.store);
  // A contest's session may have been pruned, and its result is still the player's one try.
  const own = contest && !player ? ownResult(await contest.load())?.recording : undefined;
  await contest?.noteDay();
  const disk = launch.run
    ? undefined
    : (launch.files ?? (await storedFiles(game, host.store, options?.file)));
  const run = own
    ? playThrough(game.module.game, own)
    : (launch.run ?? new Run(game.module.game, { seed, options, disk }));
  const origin = originOf({ seeded: launch.seed !== undefined, ...launch });
  const store = KINDS[launch.kind].isStored ? host.store : undefined;
  const journal = store?.sessions.begin(game.module, run, origin);
  if (journal && player) await contest?.namePlayer(journal.id, player);
  return new PlayController(game, run, host, origin, journal, launch);
}

async function resume(
  launch: GameLaunch,
  host: SessionHost,
  store: Store,
  messages: string[],
): Promise<PlayController | undefined> {
  const { rival } = launch;
  if (rival)
    await contestOf(launch, store)?.addOther(storedResultOf(rival.finish, rival.recording));
  if (launch.player || (!launch.resume && !launch.deal)) return undefined;
  const { game, seed } = launch;
  const sessions = (await store.sessions.list()).filter(
    ({ heading }) => heading.game === game.card.id,
  );
  const named = sessions.find(({ id }) => id === launch.resume?.session);
  if (!named && launch.resume?.isExact) messages.push('That game is not in this browser.');
  const row = named ?? (await findSession(launch, sessions, store));
  if (!row) return undefined;
  try {
    const origin = originOf({ ...row, seeded: row.seeded || (!named && seed !== undefined) });
    const files = await storedFiles(game, store, row.heading.options.file);
    const journal = await withProgress(host.notes, (progress) =>
      store.sessions.open(game.module, row.id, origin, files, progress),
    );
    if (!journal) return undefined;
    Object.assign(journal.origin, origin);
    await contestOf({ ...origin, game }, store)?.load();
    const resumed = new PlayController(game, journal.run, host, origin, journal, launch);
    return await onCurrentFiles(resumed, host, !!named || seed !== undefined);
  } catch (error) {
    if (!(error instanceof InputError) || launch.deal) throw error;
    messages.push(`That game could not be resumed, and stays under Recent games. ${error.message}`);
    return undefined;
  }
}

/** A stale session with no game under way gives way to a new one, unless it was asked for exactly. */
async function onCurrentFiles(
  resumed: PlayController,
  host: SessionHost,
  isExact: boolean,
): Promise<PlayController> {
  const carried = resumed.carryOverLaunch();
  if (carried) resumed.supersede();
  const isSpent = resumed.isStale && !isExact && resumed.journal?.row.phase !== 'under way';
  const launch = carried ?? (isSpent ? resumed.restartLaunch() : undefined);
  return launch ? begin(launch, host) : resumed;
}

/** The latest session that a launch could mean. */
async function findSession(
  launch: GameLaunch,
  sessions: readonly SessionRow[],
  store: Store,
): Promise<SessionRow | undefined> {
  const { game, kind, deal, seed, options = {} } = launch;
  if (deal) {
    const named = (await contestOf(launch, store)?.load())?.players ?? {};
    return sessions.find((row) => row.kind === kind && row.deal === deal && !(row.id in named));
  }
  if (launch.run) return undefined;
  // With a seed, the address says exactly which game it means: an option left out is the default.
  // So it does for a game in which nothing has been played.
  const hasOptions = ({ heading, phase }: SessionRow): boolean =>
    Object.entries(game.module.game.options).every(([name, choice]) => {
      const has = heading.options[name] ?? defaultOf(choice);
      const otherwise = seed === undefined && phase !== 'fresh' ? has : defaultOf(choice);
      return (options[name] ?? otherwise) === has;
    });
  return sessions.find(
    (row) =>
      KINDS[row.kind].resumes && (seed ?? row.heading.seed) === row.heading.seed && hasOptions(row),
  );
}

function greetingFor({ kind, rival, list, deal, player }: GameLaunch, run: Run): string[] {
  if (rival && !run.result())
    return [
      `${rival.finish.name} scored ${rival.finish.shown}. You have the same luck, and one try.`,
    ];
  if (run.moves.length > 0 || !deal) return [];
  if (kind === 'challenge') return ['A challenge! You have the same luck as whoever sent it.'];
  return list && !isHomework(run) && !player
    ? ['A contest! You have one try, and then a result to send back.']
    : [];
}

function originOf({ kind, deal, seeded }: Omit<Origin, 'keepsScores'>): Origin {
  return { kind, deal, seeded, keepsScores: KINDS[kind].topTen };
}

export function contestOf(
  { kind, game, deal }: GameLaunch,
  store?: Store,
): StoredContest | undefined {
  return store && deal && kind === 'contest'
    ? new StoredContest(store, game.module.game, deal)
    : undefined;
}

async function storedFiles(
  { module: { disk } }: LoadedGame,
  store: Store | undefined,
  file?: string,
): Promise<Files | undefined> {
  if (!store || !disk) return undefined;
  await disk.load(store);
  return disk.files(store, file);
}
