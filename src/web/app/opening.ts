/** The ways to come by something to show. None of them shows it. */
import { differingFiles, type Files } from '../../engine/disk.ts';
import { InputError, oneOf } from '../../engine/errors.ts';
import { checkOption, defaultOf } from '../../engine/options.ts';
import { Playback } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import { Run } from '../../engine/run.ts';
import { checkSeed } from '../../engine/seed.ts';
import { survey } from '../../engine/survey.ts';
import type { Arrival, Host, Setup } from '../games/card.ts';
import { CARDS } from '../games/list.ts';
import { drawSeed } from '../games/seeds.ts';
import { phaseOf, type Phase, type SessionRow } from '../store/session-rows.ts';
import type { Store } from '../store/store.ts';
import { BORROWED, type Address } from './address.ts';
import { loadGame, type LoadedGame } from './catalogue.ts';
import type { Playing, Watching } from './showing.ts';

export async function filesOf(store: Store, { page }: LoadedGame): Promise<Files | undefined> {
  const disk = page.diskRules && store.disk(page.diskRules);
  await disk?.load();
  return disk?.files;
}

export async function begin(
  store: Store,
  game: LoadedGame,
  setup: Setup,
  seeded = setup.seed !== undefined,
): Promise<Playing> {
  const { seed = drawSeed(), options, files, borrowed = false, contest } = setup;
  const run = new Run(game.page.game, {
    seed,
    options,
    disk: files ?? (await filesOf(store, game)),
  });
  return playing(game, store.sessions.begin(game.page, run, { borrowed, seeded, contest }));
}

/** The same options, on the disk as it now is. A drawn seed that has been played is not dealt twice. */
export async function beginAgain(store: Store, previous: Playing): Promise<Playing> {
  const { run, origin } = previous.journal;
  const files = (await filesOf(store, previous)) ?? {};
  const possible = Object.entries(run.options).filter(
    ([name, value]) => !(run.game.options[name] instanceof RegExp) || value in files,
  );
  const seed = origin.seeded || previous.journal.row.phase === 'fresh' ? run.seed : undefined;
  return begin(store, previous, { seed, options: Object.fromEntries(possible) }, origin.seeded);
}

/** Plays on from where a run has got to, as a new session. */
export function playOn(
  store: Store,
  game: LoadedGame,
  run: Run,
  { borrowed, contest }: Setup,
): Playing {
  const origin = { borrowed: borrowed ?? false, seeded: false, contest };
  return playing(game, store.sessions.begin(game.page, run, origin));
}

/** If disk A: has changed since, a session in one of the `spent` phases gives way to a new one. */
export async function resume(
  store: Store,
  { id, heading }: SessionRow,
  spent: readonly Phase[] = ['fresh'],
): Promise<Playing> {
  const game = await loadGame(heading.game);
  const files = await filesOf(store, game);
  const journal = await store.sessions.open(game.page, id);
  if (!journal) throw new InputError('That game is no longer in this browser.');
  const resumed = playing(game, journal);
  const isStale = files && differingFiles(files, journal.run.disk.files()).length > 0;
  return isStale &&
    spent.includes(phaseOf(journal.row)) &&
    !journal.origin.borrowed &&
    !journal.origin.contest
    ? beginAgain(store, resumed)
    : resumed;
}

/** Verifies the whole recording first, so that a bad one never displaces what is showing. */
export async function verified(store: Store, recording: Recording): Promise<Watching> {
  const game = await loadGame(recording.game);
  const found = survey(game.page.game, recording);
  const playback = new Playback(game.page.game, recording, await filesOf(store, game));
  return { kind: 'watching', ...game, ...found, recording, playback };
}

export async function takeLink(host: Host, text: string): Promise<Arrival | undefined> {
  const card = CARDS.find(({ fragment }) => fragment && text.startsWith(fragment));
  return card && (await loadGame(card.id)).page.takeLink?.(text, host);
}

/** What an address asks for, and the latest session that it could mean. */
export function readAddress(
  address: Address,
  game: LoadedGame,
  stored: Files | undefined,
  sessions: readonly SessionRow[],
): { setup: Setup; match: SessionRow | undefined } {
  const choices = Object.entries(game.page.game.options);
  const seed = address.get('seed', checkSeed);
  const borrowed = !!stored && !!address.get('disk', (value) => oneOf('disk', value, ['shipped']));
  const files = borrowed ? game.page.game.drive?.shipped() : stored;
  const options = Object.fromEntries(
    choices.map(([name, choice]) => [
      name,
      address.get(name, (value) => checkOption(name, value, choice, Object.keys(files ?? {}))),
    ]),
  );
  // With a seed, the address says exactly which game it means: an option left out is the default.
  // So it does for a game in which nothing has been played.
  const isMeant = ({ heading, phase, ...row }: SessionRow): boolean =>
    !borrowed &&
    !row.borrowed &&
    heading.game === game.card.id &&
    (seed ?? heading.seed) === heading.seed &&
    choices.every(([name, choice]) => {
      const has = heading.options[name] ?? defaultOf(choice);
      return (
        (options[name] ?? (seed === undefined && phase !== 'fresh' ? has : defaultOf(choice))) ===
        has
      );
    });
  const named = sessions.find(({ id }) => address.fragment === BORROWED + id);
  if (!named && address.fragment.startsWith(BORROWED))
    address.faults.push('That game is not in this browser.');
  return { setup: { seed, options, files, borrowed }, match: named ?? sessions.find(isMeant) };
}

function playing({ card, page }: LoadedGame, journal: Playing['journal']): Playing {
  return { kind: 'playing', card, page, journal };
}
