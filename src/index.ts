/** The library. All that this file exports is promised; see docs/library.md. */
import type { Files } from './engine/disk.ts';
import { checkDate } from './engine/days.ts';
import { oneOf, plainObject } from './engine/errors.ts';
import type { Game } from './engine/game.ts';
import { Playback } from './engine/playback.ts';
import { checkRecording, type Recording as AnyRecording } from './engine/recording.ts';
import { Run } from './engine/run.ts';
import { checkTicks, sessionOf, type Session as AnySession } from './engine/session.ts';
import * as dailies from './games/daily.ts';
import { findGame, type GameId } from './games/find.ts';
import type * as games from './games/list.ts';

export type { PublicControl as Control } from './engine/controls.ts';
export type { Result, Word } from './engine/game.ts';
export type { Frame } from './framebuffer/surface.ts';
export type { Files, GameId };

type TypesOf<Id extends GameId> = {
  [Each in GameId]: (typeof games)[Each] extends Game<infer View, infer Options>
    ? { view: View; options: Options }
    : never;
}[Id];

export type View<Id extends GameId = GameId> = TypesOf<Id>['view'];
export type Options<Id extends GameId = GameId> = Partial<TypesOf<Id>['options']>;

export interface Recording<Id extends GameId = GameId> extends AnyRecording {
  game: Id;
}

export interface Session<Id extends GameId = GameId> extends AnySession<View<Id>> {
  recording(): Recording<Id>;
}

export function createSession<Id extends GameId>(setup: {
  game: Id;
  seed: string;
  options?: Options<Id>;
  disk?: Files;
}): Session<Id> {
  const { game, seed, options, disk } = plainObject('The setup', setup);
  return sessionOf(new Run(findGame(game), { seed, options, disk })) as Session<Id>;
}

/** The arguments for `createSession` on a day, given as YYYY-MM-DD. */
export function daily<Id extends keyof typeof dailies>(day: {
  game: Id;
  date: string;
}): { game: Id; seed: string; options: Options<Id>; disk?: Files } {
  const { game, date } = plainObject('The day', day);
  const deal = dailies[oneOf('daily game', game, Object.keys(dailies) as Id[])](checkDate(date));
  return { game, ...deal };
}

/**
 * A live session at the recording's end, or at an earlier `tick`. Throws an error that names the
 * cause for a recording that is malformed, and the move for one that diverges.
 */
export function replay<Id extends GameId = GameId>(
  recording: Recording<Id> | object,
  settings?: { tick?: number; disk?: Files },
): Session<Id> {
  const { tick, disk } = settings ?? {};
  const checked = checkRecording(recording);
  const playback = new Playback(findGame(checked.game), checked, disk);
  playback.advanceTo(tick === undefined ? Infinity : checkTicks(tick));
  return sessionOf(playback.run) as Session<Id>;
}
