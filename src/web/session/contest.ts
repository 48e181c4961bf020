/** Dealing a contest or a challenge, and naming its deal. */
import * as v from 'valibot';
import { finishOf, type Finish } from '../../contests/finish.ts';
import { contestIdOf, dealOf, termsOf } from '../../contests/terms.ts';
import { checkDate, dailySeed } from '../../engine/days.ts';
import { ifValid, InputError } from '../../engine/errors.ts';
import { playThrough } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import { Run } from '../../engine/run.ts';
import type { LoadedGame } from '../games/card.ts';
import type { Setting } from '../store/setting.ts';
import type { Store } from '../store/store.ts';
import { chosenOptions, queryOf } from './address.ts';
import { dailyContest } from './calendar.ts';

/** The name on the results that are shared from this browser. */
export function playerOf(store: Store): Setting<{ name: string }> {
  return store.setting('player', v.object({ name: v.optional(v.string(), '') }));
}

export async function dailyRun({ card, module }: LoadedGame, date: string): Promise<Run> {
  if (!module.daily) throw new InputError(`${card.title} has no daily game.`);
  return new Run(module.game, await module.daily.dealOn(date));
}

/** A run's first game, from its beginning and under the player's name. */
export async function runForPlayer(model: Run, store: Store | undefined): Promise<Run> {
  const name = store && (await playerOf(store).load()).value.name;
  const { rulesVersion } = model.heading();
  return new Run(model.game, { ...dealOf(model, name), rulesVersion });
}

/** Throws if the recording has no score. */
export function scoreToBeat(
  { module }: LoadedGame,
  recording: Recording,
): { played: Run; finish: Finish } {
  const finish = finishOf(module.game, recording, 'Your friend');
  const played = playThrough(module.game, recording);
  played.settle();
  return { played, finish };
}

/** The same by whichever way the contest is entered. */
export async function contestId(game: LoadedGame, run: Run): Promise<string> {
  const date = run.seed.slice(-10);
  const isDaily =
    game.module.daily &&
    run.seed === dailySeed(date) &&
    ifValid(() => checkDate(date)) &&
    dealIdOf(await dailyRun(game, date)) === dealIdOf(run);
  return isDaily ? dailyContest(date) : dealIdOf(run);
}

/** Unlike a contest's, it tells apart the players' names and the program that starts. */
export function challengeId(run: Run): string {
  return dealIdOf(run) + queryOf(chosenOptions(run));
}

export function dealIdOf(run: Run): string {
  return contestIdOf(termsOf(run));
}
