/** Dealing a contest or a challenge, and naming its deal. */
import * as v from 'valibot';
import { finishOf, type Finish } from '../../contests/finish.ts';
import { contestIdOf, dealOf, termsOf, type Terms } from '../../contests/terms.ts';
import { checkDate, dailySeed } from '../../engine/days.ts';
import { ifValid, InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import { checked, playThrough } from '../../engine/playback.ts';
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

export function isHomework({ options }: { options: Options }): boolean {
  return options.homework === 'yes';
}

export async function runForPlayer(model: Run, store: Store | undefined): Promise<Run> {
  return runFor(model, store && (await playerOf(store).load()).value.name);
}

/** A run's first game, from its beginning and under a player's name. */
export function runFor(model: Run, name: string | undefined): Run {
  const { rulesVersion } = model.heading();
  return new Run(model.game, { ...dealOf(model, name), rulesVersion });
}

/** A name may be given only once the game is over, and whoever watches should see it on the machine. */
export function underOwnName(game: Game, recording: Recording): Recording {
  const { options, name } = recording;
  const [nameless, named] = [undefined, name].map(
    (each) => game.forAnother?.(options, each).players,
  );
  if (!named || named === nameless || options.players !== nameless) return recording;
  playThrough(game, recording);
  // The checks cover the name, so they are made anew.
  const { moves, end } = recording;
  return checked(game, {
    ...recording,
    options: { ...options, players: named },
    moves: moves.map(([waited, action]) => [waited, action]),
    end: 'busy' in end ? end : { waited: end.waited },
  }).recording;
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
export async function contestId(game: LoadedGame, terms: Terms): Promise<string> {
  const [id, date] = [contestIdOf(terms), terms.seed.slice(-10)];
  const isDaily =
    game.module.daily &&
    terms.seed === dailySeed(date) &&
    ifValid(() => checkDate(date)) &&
    dealIdOf(await dailyRun(game, date)) === id;
  return isDaily ? dailyContest(date) : id;
}

/** Unlike a contest's, it tells apart the players' names and the program that starts. */
export function challengeId(run: Run): string {
  return dealIdOf(run) + queryOf(chosenOptions(run));
}

export function dealIdOf(run: Run): string {
  return contestIdOf(termsOf(run));
}
