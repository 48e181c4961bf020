/** What makes two games the same contest, and how to deal one again. */
import { fnv1a } from '../engine/check.ts';
import { quote } from '../engine/errors.ts';
import type { Deal, Game } from '../engine/game.ts';
import { defaultOf } from '../engine/options.ts';
import { Playback } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import type { Run } from '../engine/run.ts';

/** Each is text, so that two can be compared. Stored contests' ids depend on these exact texts. */
export interface Terms {
  game: string;
  /** The game's `dealVersion`. */
  rules: string;
  seed: string;
  /** Those that are not at their default, by name, so that a later option changes nothing. */
  options: string;
  players: string;
  puzzles: string;
}

export function termsOf(run: Run): Terms {
  const { game } = run;
  const dealt = run.dealt();
  const options = Object.entries(optionsForAnother(run))
    .filter(([name, value]) => name !== 'file' && value !== defaultOf(game.options[name] ?? []))
    .map((option) => option.join('='));
  return {
    game: game.id,
    rules: String(game.dealVersion?.(run.options, run.heading().rulesVersion) ?? 1),
    seed: run.seed,
    options: options.sort().join(' '),
    players: String(dealt?.people ?? 1),
    puzzles: dealt?.puzzles ?? '',
  };
}

/** Its moves are played only if the players or the puzzle file were chosen on the screen. */
export function termsIn(game: Game, recording: Recording): Terms {
  const playback = new Playback(game, recording);
  if (game.drive && playback.run.dealt()?.puzzles === undefined) playback.advanceTo(Infinity);
  return termsOf(playback.run);
}

/** Equal for the games of one contest, and for no others. */
export function keyOf({ game, rules, seed, options, players, puzzles }: Terms): string {
  return JSON.stringify([game, rules, seed, options, players, puzzles]);
}

/** A short name to store a contest under, which is the same in every release: `5f3a09c1 demo`. */
export function contestIdOf(terms: Terms): string {
  return `${fnv1a(keyOf(terms)).toString(16).padStart(8, '0')} ${terms.seed}`;
}

/** The first way in which a game is not the contest, as a sentence. */
export function differenceOf(own: Terms, contest: Terms): string | undefined {
  if (own.game !== contest.game) return `It is another game: ${own.game}, not ${contest.game}.`;
  if (own.seed !== contest.seed)
    return `It has another seed: ${quote(own.seed)}, not ${quote(contest.seed)}.`;
  if (own.rules !== contest.rules) return 'It was played under another version of the rules.';
  if (own.players !== contest.players)
    return `It has another number of players: ${own.players}, not ${contest.players}.`;
  if (own.options !== contest.options) {
    const [ours, theirs] = [own, contest].map(({ options }) => options.split(/ (?=\w+=)/));
    const only = (one: string[] = [], other: string[] = []): string =>
      one.filter((option) => !other.includes(option)).join(' ') || 'the default';
    return `It has other options: ${only(ours, theirs)}, not ${only(theirs, ours)}.`;
  }
  return own.puzzles === contest.puzzles ? undefined : 'It has other puzzles.';
}

/** A run's first game, for someone else. Its disk has only the file that it dealt from, or ran. */
export function dealOf(run: Run, name?: string): Deal {
  const { file = run.options.file ?? '', bytes = run.disk.startingFiles()[file] } =
    run.dealt() ?? {};
  return {
    seed: run.seed,
    options: { ...optionsForAnother(run, name), ...(bytes && { file }) },
    disk: bytes && { [file]: bytes },
  };
}

/** Up to the prompt after its result, without whatever was played later. */
export function recordingToResult(run: Run): Recording {
  const recording = run.recording();
  const { moves = recording.moves.length, end = recording.end } = run.resultAt ?? {};
  return { ...recording, moves: recording.moves.slice(0, moves), end };
}

function optionsForAnother({ game, options }: Run, name?: string): Deal['options'] {
  return game.forAnother?.(options, name) ?? options;
}
