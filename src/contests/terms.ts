/** What makes two games the same contest, and how to deal one again. */
import { quote } from '../engine/errors.ts';
import type { Deal } from '../engine/game.ts';
import type { Recording } from '../engine/recording.ts';
import type { Run } from '../engine/run.ts';

/** Each is text, so that two can be compared. */
export interface Terms {
  game: string;
  rules: string;
  seed: string;
  options: string;
  players: string;
  puzzles: string;
}

export function termsOf(run: Run): Terms {
  const dealt = run.dealt();
  const options = Object.entries(optionsForAnother(run)).filter(([name]) => name !== 'file');
  return {
    game: run.game.id,
    rules: String(run.heading().rulesVersion),
    seed: run.seed,
    options: options.map((option) => option.join('=')).join(' '),
    players: String(dealt?.people ?? 1),
    puzzles: dealt?.puzzles ?? '',
  };
}

export function keyOf(terms: Terms): string {
  return JSON.stringify(terms);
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
      one.filter((option) => !other.includes(option)).join(' ') || 'none';
    return `It has other options: ${only(ours, theirs)}, not ${only(theirs, ours)}.`;
  }
  return own.puzzles === contest.puzzles ? undefined : 'It has other puzzles.';
}

/** A run's first game, for someone else. Its disk has only the file that the game dealt from. */
export function dealOf(run: Run, name?: string): Deal {
  const dealt = run.dealt();
  return {
    seed: run.seed,
    options: { ...optionsForAnother(run, name), ...(dealt && { file: dealt.file }) },
    disk: dealt && { [dealt.file]: dealt.bytes },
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
