/** The players' moves. Each is whole, and takes no time. */
import type { Action } from '../../../engine/controls.ts';
import { at } from '../../../engine/lists.ts';
import { tidied } from '../../../puzzles/letters.ts';
import { namesOnSt } from '../options.ts';
import { dollars } from '../rules.ts';
import * as sounds from '../sounds.ts';
import { present, standingOf, type Contest, type Player } from './contest.ts';
import { LONGEST_ANSWER, LONGEST_NAME, MOST_PLAYERS } from './limits.ts';
import { isRight, TICKS } from './rules.ts';

const MOVE = /^(?:join:(.+)|leave:(0|[1-9]\d*)|answer:(0|[1-9]\d*):(.+))$/s;

/** What a move would do, if it can be made now. */
export function effectOf(contest: Contest, action: Action): (() => void) | undefined {
  const [, name, leaver, seat, typed] = MOVE.exec(action) ?? [];
  if (name !== undefined) return mayJoin(contest, name) ? () => join(contest, name) : undefined;
  const player = contest.players[Number(leaver ?? seat)];
  if (!player || player.hasLeft) return undefined;
  if (typed === undefined) return () => void (player.hasLeft = true);
  const mayAnswer =
    contest.screen === 'play' &&
    standingOf(contest, player) === 'thinking' &&
    typed.length <= LONGEST_ANSWER &&
    tidied(typed) !== '';
  return mayAnswer ? () => answer(contest, player, tidied(typed)) : undefined;
}

function mayJoin(contest: Contest, name: string): boolean {
  const players = present(contest);
  return (
    contest.screen !== 'over' &&
    players.length < MOST_PLAYERS &&
    name === tidied(name) &&
    Array.from(name).length <= LONGEST_NAME &&
    players.every((player) => player.name !== name)
  );
}

function join({ stage, players, screen, number, round }: Contest, name: string): void {
  const words: Player['words'] = Array<null>(number).fill(null);
  if (screen === 'play' && round)
    words[number - 1] = { text: round.puzzle.text, solved: false, wrong: [] };
  const nameOnSt = at(namesOnSt([...players.map((player) => player.name), name]), players.length);
  players.push({ name, nameOnSt, total: 0, won: 0, backAt: 0, hasLeft: false, words });
  stage.say(`${name} joins.`);
}

function answer({ stage, round, prize }: Contest, player: Player, typed: string): void {
  const word = player.words.at(-1);
  if (!word || !round) return;
  if (isRight(typed, round.puzzle)) {
    word.solved = true;
    player.won = prize;
    player.total += prize;
    stage.play(sounds.FREE_SPIN);
    stage.say(`${player.name} has it, for ${dollars(prize)}.`);
  } else {
    word.wrong.push(typed);
    player.backAt = stage.now() + TICKS.penalty;
    stage.play(sounds.OOPS);
  }
}
