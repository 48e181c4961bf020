/** From a URL, a link or an element's attributes to what should be shown. Both hosts use only this. */
import type { Finish } from '../../contests/finish.ts';
import { termsOf } from '../../contests/terms.ts';
import type { Files } from '../../engine/disk.ts';
import { InputError, oneOf } from '../../engine/errors.ts';
import { checkOption, type Options } from '../../engine/options.ts';
import { Playback } from '../../engine/playback.ts';
import type { Progress } from '../../engine/work.ts';
import type { Recording } from '../../engine/recording.ts';
import { Run } from '../../engine/run.ts';
import { checkSeed } from '../../engine/seed.ts';
import { CONTEST_FRAGMENT, FRAGMENT, linksIn, LIST_FRAGMENT } from '../../formats/link-text.ts';
import type { FindList } from '../../formats/link.ts';
import type { List } from '../../puzzles/list.ts';
import { MODE_NAMES, type Mode } from '../display/modes.ts';
import type { LoadedGame } from '../games/card.ts';
import { findCard, loadGame } from '../games/cards.ts';
import type { SessionKind } from '../store/session-rows.ts';
import type { Store } from '../store/store.ts';
import { lazy } from '../widgets/lazy.ts';
import { SESSION_FRAGMENT, withoutPunctuation, type Address } from './address.ts';
import { checkDay, dailyContest, dayOf, refuseFuture } from './calendar.ts';
import {
  challengeId,
  contestId,
  dailyRun,
  runForPlayer,
  scoreToBeat,
  underOwnName,
} from './contest.ts';

/** A game to play. */
export interface GameLaunch {
  kind: SessionKind;
  game: LoadedGame;
  /** A run to go on with. With none, one is made from the next three. */
  run?: Run;
  /** With none, one is drawn. */
  seed?: string;
  /** Whether the player chose the seed. They did if there is one, unless this says otherwise. */
  seeded?: boolean;
  options?: Options;
  /** With none, it has disk A: as it now is. */
  files?: Files;
  /** The id of a challenge's or a contest's deal. */
  deal?: string;
  /** Whether a stored session that it matches goes on in its place, and the id of one to prefer. */
  resume?: { session?: string; isExact?: boolean };
  /** For a contest on a shared computer: the name of one who begins a try of their own. */
  player?: string;
  /** Whether the address asked for today's game, and not for a date. */
  isToday?: boolean;
  /** The result that came in the link. */
  rival?: { recording: Recording; finish: Finish };
  /** The list that came in the link. */
  list?: List;
  /** The link's fragment, if it must stay in the address for others to follow. */
  fragment?: string;
}

export interface ReplayLaunch {
  kind: 'replay';
  game: LoadedGame;
  recording: Recording;
  fragment?: string;
}

export type Launch = GameLaunch | ReplayLaunch;

/** An address that names no game. It may still bring a list. */
export interface NoLaunch {
  kind: 'none';
  list?: List;
}

interface Context {
  store?: Store;
  /** For a result that only names its list. */
  findList?: FindList;
  /** For a link that takes long to replay. */
  progress?: Progress;
  /** Is told of each wrong parameter, which then counts as absent. Without it, the error is thrown. */
  onFault?: (error: InputError) => void;
}

/** The name that a link's list has on the disk of its game. */
const LIST_FILE = 'WORDS.LST';

export const loadLinks = (): Promise<typeof import('./links.ts')> =>
  lazy('The link’s reader', import('./links.ts'));

export async function resolveLaunch(
  address: Address,
  context: Context = {},
): Promise<Launch | NoLaunch> {
  const link = linksIn(address.link, [FRAGMENT, CONTEST_FRAGMENT, LIST_FRAGMENT]).at(-1);
  if (link && !link.startsWith(LIST_FRAGMENT)) return launchLink(link, context);
  const shared = link ? (await loadLinks()).readSharedList(link) : undefined;
  const card = read(address, 'game', findCard, context);
  if (!card) return { kind: 'none', list: shared?.list };

  const game = await loadGame(card.id);
  const date = read(address, 'daily', checkDay, context);
  if (date) {
    refuseFuture(date);
    const isToday = address.parameter('daily')?.startsWith('today');
    const run = await runForPlayer(await dailyRun(game, date), context.store);
    return { kind: 'contest', game, run, deal: dailyContest(date), isToday };
  }
  const seed = read(address, 'seed', checkSeed, context);
  const { disk, game: rules } = game.module;
  const isShipped = read(address, 'disk', (value) => oneOf('disk', value, ['shipped']), context);
  if (shared && disk) {
    const files = { [LIST_FILE]: shared.bytes };
    const options = { ...readOptions(address, game, undefined, context), file: LIST_FILE };
    if (seed === undefined) return { kind: 'own', game, options, files, list: shared.list };
    // A link that sets both the puzzles and the seed is a teacher's contest.
    const run = new Run(rules, { seed, options, disk: files });
    const deal = await contestId(game, termsOf(run));
    return { kind: 'contest', game, run, deal, list: shared.list, fragment: link };
  }

  const store = isShipped ? undefined : context.store;
  if (store) await disk?.load(store);
  const files = store ? disk?.files(store, address.parameter('file')) : rules.drive?.shipped();
  const options = readOptions(address, game, files, context);
  if (isShipped && disk) {
    const run = seed === undefined ? undefined : new Run(rules, { seed, options });
    return { kind: 'challenge', game, options, files, run, deal: run && challengeId(run) };
  }
  const isNamed = address.link.startsWith(SESSION_FRAGMENT);
  const session = isNamed ? address.link.slice(SESSION_FRAGMENT.length) : undefined;
  return { kind: 'own', game, seed, options, resume: { session, isExact: isNamed } };
}

/** A recording with no moves is a challenge, and is played. */
export async function launchRecording(recording: Recording, fragment?: string): Promise<Launch> {
  const game = await loadGame(recording.game);
  if (recording.moves.length > 0)
    return { kind: 'replay', game, recording: underOwnName(game.module.game, recording), fragment };
  const playback = new Playback(game.module.game, recording);
  const { run } = playback;
  playback.advanceTo(0);
  // A program that has run by itself is something to watch.
  if (run.prompt?.clocked && !playback.finished)
    return { kind: 'replay', game, recording, fragment };
  playback.advanceTo(Infinity);
  return { kind: 'challenge', game, run, deal: challengeId(run) };
}

export function readDisplay(address: Address, context: Context = {}): Mode | undefined {
  return read(address, 'display', (value) => oneOf('display', value, MODE_NAMES), context);
}

async function launchLink(link: string, { store, findList, progress }: Context): Promise<Launch> {
  const recording = await (await loadLinks()).readRecordingLink(link, findList, progress);
  if (!link.startsWith(CONTEST_FRAGMENT)) return launchRecording(recording, link);
  const game = await loadGame(recording.game);
  const { played, finish } = scoreToBeat(game, recording);
  const [run, deal] = [await runForPlayer(played, store), await contestId(game, finish.terms)];
  refuseFuture(dayOf(deal));
  return { kind: 'contest', game, run, deal, rival: { recording, finish } };
}

/** With no `files`, an option that names one is passed over. */
function readOptions(
  address: Address,
  { module }: LoadedGame,
  files: Files | undefined,
  context: Context,
): Options {
  const names = Object.keys(files ?? {});
  return Object.fromEntries(
    Object.entries(module.game.options)
      .filter(([, choice]) => files ?? !(choice instanceof RegExp))
      .map(([name, choice]) => [
        name,
        read(address, name, (value) => checkOption(name, value, choice, names), context),
      ]),
  );
}

function read<Value>(
  address: Address,
  name: string,
  check: (value: string) => Value,
  { onFault }: Context,
): Value | undefined {
  const value = address.parameter(name);
  if (value === undefined) return undefined;
  try {
    return check(name === 'seed' || name === 'players' ? value : withoutPunctuation(value));
  } catch (error) {
    if (!(error instanceof InputError) || !onFault) throw error;
    onFault(error);
    return undefined;
  }
}
