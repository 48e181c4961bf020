/** The ways into a contest. Each leads to the player's one attempt at it, begun or not. */
import { finishOf, identityOf } from '../../../contests/ranking.ts';
import { dealOf, keyOf, recordingToResult, termsOf } from '../../../contests/terms.ts';
import { checkOf } from '../../../engine/check.ts';
import { checkDate, dailySeed } from '../../../engine/days.ts';
import { InputError } from '../../../engine/errors.ts';
import type { Deal } from '../../../engine/game.ts';
import { playThrough } from '../../../engine/playback.ts';
import { Run } from '../../../engine/run.ts';
import { readLink } from '../../../formats/link.ts';
import type { Store } from '../../store/store.ts';
import { fetched } from '../../widgets/fetched.ts';
import { refusalOf } from '../../widgets/notice.tsx';
import { loadGame, type LoadedGame } from '../catalogue.ts';
import { resume } from '../opening.ts';
import type { Playing } from '../showing.ts';
import { contestRecord, diaryOf, playerOf } from './records.ts';
import { dailyContest, dayOf, today } from './today.ts';

export async function enterDaily(store: Store, game: LoadedGame, date: string): Promise<Playing> {
  const run = new Run(game.page.game, await dailyDeal(game, date));
  return enter(store, game, dailyContest(date), run);
}

/** A `#c=` link. Its recording is kept, to be shown once the player has finished. */
export async function enterChallenge(store: Store, link: string, news: string[]): Promise<Playing> {
  const theirs = readLink(link);
  const game = await loadGame(theirs.game);
  const finish = finishOf(game.page.game, theirs, 'Your friend');
  const key = keyOf(finish.terms);
  const contest = (await dayWith(game, theirs.seed, key)) ?? `${theirs.seed} ${checkOf(key, [])}`;

  const record = await contestRecord(store, game.card.id, contest);
  const { own, theirs: others } = record.value;
  const name = (await playerOf(store)).value.name || undefined;
  const known = [...(own ? [{ ...own, name }] : []), ...others].map(identityOf);
  if (!known.includes(finish.identity)) record.change({ theirs: [...others, theirs] });

  const played = playThrough(game.page.game, theirs);
  played.settle();
  const playing = await enter(store, game, contest, played);
  if (!playing.journal.run.result())
    news.push(`${finish.name} scored ${finish.shown}. You have the same luck, and one try.`);
  return playing;
}

/** Only the first attempt is kept. */
export async function keepResult(store: Store, { card, journal }: Playing): Promise<void> {
  const { run, origin } = journal;
  if (!origin.contest) return;
  const record = await contestRecord(store, card.id, origin.contest);
  if (record.value.own) return;
  record.change({ own: recordingToResult(run) });
  await noteDay(store, card.id, origin.contest, run.result()?.score);
}

/** `model` is a run of the contest, whose first game is dealt again if need be. */
async function enter(
  store: Store,
  game: LoadedGame,
  contest: string,
  model: Run,
): Promise<Playing> {
  const { card, page } = game;
  const sessions = await store.sessions.list();
  const session = sessions.find((row) => row.contest === contest && row.heading.game === card.id);
  if (session) return resume(store, session);

  const { own } = (await contestRecord(store, card.id, contest)).value;
  const deal = dealOf(model, (await playerOf(store)).value.name);
  const { rulesVersion } = model.heading();
  const run = own ? playThrough(page.game, own) : new Run(page.game, { ...deal, rulesVersion });
  await noteDay(store, card.id, contest);
  const journal = store.sessions.begin(page, run, { borrowed: true, seeded: false, contest });
  return { kind: 'playing', card, page, journal };
}

async function noteDay(store: Store, game: string, contest: string, score?: number): Promise<void> {
  const date = dayOf(contest);
  if (!date) return;
  const diary = await diaryOf(store, game);
  const { days } = diary.value;
  const day = { begun: days[date]?.begun ?? today(), score: days[date]?.score ?? score };
  diary.change({ days: { ...days, [date]: day } });
}

async function dailyDeal({ card }: LoadedGame, date: string): Promise<Deal> {
  if (!card.loadDaily) throw new InputError(`${card.title} has no daily game.`);
  return (await fetched('The daily game', card.loadDaily())).dealOn(date);
}

/** The daily contest that has these terms, if one has. */
async function dayWith(game: LoadedGame, seed: string, key: string): Promise<string | undefined> {
  const date = seed.slice(-10);
  if (!game.card.loadDaily || seed !== dailySeed(date)) return undefined;
  if (await refusalOf(() => checkDate(date))) return undefined;
  const run = new Run(game.page.game, await dailyDeal(game, date));
  return keyOf(termsOf(run)) === key ? dailyContest(date) : undefined;
}
