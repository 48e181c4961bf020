/** The ways into a contest. Each leads to the player's one attempt at it, begun or not. */
import { identityOf } from '../../../contests/identity.ts';
import { finishOf } from '../../../contests/ranking.ts';
import { contestIdOf, dealOf, keyOf, termsOf, type Terms } from '../../../contests/terms.ts';
import { checkDate, dailySeed } from '../../../engine/days.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Deal } from '../../../engine/game.ts';
import { playThrough } from '../../../engine/playback.ts';
import { Run } from '../../../engine/run.ts';
import { readLink } from '../../../formats/link.ts';
import type { Setup } from '../../games/card.ts';
import type { Store } from '../../store/store.ts';
import { fetched } from '../../widgets/fetched.ts';
import { refusalOf } from '../../widgets/notice.tsx';
import { findGame, loadGame, type LoadedGame } from '../catalogue.ts';
import { resume } from '../opening.ts';
import type { Playing } from '../showing.ts';
import { contestRecord, playerOf } from './records.ts';
import { finishedBefore, noteDay, setAside } from './results.ts';
import { dailyContest, dayOf } from './today.ts';

export async function enterDaily(store: Store, game: LoadedGame, date: string): Promise<Playing> {
  const run = new Run(game.page.game, await dailyDeal(game, date));
  return enter(store, game, dailyContest(date), await forThePlayer(store, run));
}

/** A link with a seed, options and puzzles of its own. */
export async function enterSet(
  store: Store,
  game: LoadedGame,
  { seed = '', options, files }: Setup,
  news: string[],
): Promise<Playing> {
  const run = new Run(game.page.game, { seed, options, disk: files });
  const playing = await enter(store, game, await contestWith(game, termsOf(run)), run);
  if (playing.journal.run.moves.length === 0)
    news.push('A contest! You have one try, and then a result to send back.');
  return playing;
}

/** A `#c=` link. Its recording is kept, to be shown once the player has finished. */
export async function enterChallenge(store: Store, link: string, news: string[]): Promise<Playing> {
  const theirs = await readLink(link, findGame);
  const game = await loadGame(theirs.game);
  const finish = finishOf(game.page.game, theirs, 'Your friend');
  const contest = await contestWith(game, finish.terms);

  const record = await contestRecord(store, game.card.id, contest);
  if (!record.value.own && !dayOf(contest))
    record.change({ own: await finishedBefore(store, game, finish.terms) });
  const { own, theirs: others } = record.value;
  const known = [...(own ? [own] : []), ...others].map((each) => identityOf(game.page.game, each));
  if (!known.includes(finish.identity)) record.change({ theirs: [...others, theirs] });

  const played = playThrough(game.page.game, theirs);
  played.settle();
  const playing = await enter(store, game, contest, await forThePlayer(store, played));
  if (!playing.journal.run.result())
    news.push(`${finish.name} scored ${finish.shown}. You have the same luck, and one try.`);
  return playing;
}

/** On a shared computer, a result joins the others' and the contest is dealt again. */
export async function handOn(store: Store, playing: Playing, name: string): Promise<Setup> {
  const { run, origin } = playing.journal;
  await setAside(store, playing, name);
  (await playerOf(store)).change({ name: '' });
  return { run: await forThePlayer(store, run), borrowed: true, contest: origin.contest };
}

/** A run's first game, from its beginning and under the player's name. */
async function forThePlayer(store: Store, model: Run): Promise<Run> {
  const deal = dealOf(model, (await playerOf(store)).value.name);
  return new Run(model.game, { ...deal, rulesVersion: model.heading().rulesVersion });
}

/** `fresh` is for one who has not yet begun. */
async function enter(
  store: Store,
  game: LoadedGame,
  contest: string,
  fresh: Run,
): Promise<Playing> {
  const { card, page } = game;
  const { own, handedOn } = (await contestRecord(store, card.id, contest)).value;
  const session = (await store.sessions.list()).find(
    (row) => row.contest === contest && row.heading.game === card.id && !(row.id in handedOn),
  );
  if (session) return resume(store, session);

  const run = own ? playThrough(page.game, own) : fresh;
  await noteDay(store, card.id, contest);
  const journal = store.sessions.begin(page, run, { borrowed: true, seeded: false, contest });
  return { kind: 'playing', card, page, journal };
}

async function dailyDeal({ card }: LoadedGame, date: string): Promise<Deal> {
  if (!card.loadDaily) throw new InputError(`${card.title} has no daily game.`);
  return (await fetched('The daily game', card.loadDaily())).dealOn(date);
}

/** What a contest on these terms is filed under, by whichever way it is entered. */
async function contestWith(game: LoadedGame, terms: Terms): Promise<string> {
  const [key, date] = [keyOf(terms), terms.seed.slice(-10)];
  const isDaily =
    game.card.loadDaily &&
    terms.seed === dailySeed(date) &&
    !(await refusalOf(() => checkDate(date))) &&
    keyOf(termsOf(new Run(game.page.game, await dailyDeal(game, date)))) === key;
  return isDaily ? dailyContest(date) : contestIdOf(terms);
}
