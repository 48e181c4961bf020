/** The letters turn one at a time, and everybody answers at once. */
import type { Control } from '../../../engine/controls.ts';
import { at } from '../../../engine/lists.ts';
import type { RandomStream } from '../../../engine/random.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import { concealed, dollars, HIDDEN } from '../rules.ts';
import type { PackPuzzle } from '../show/pack.ts';
import * as sounds from '../sounds.ts';
import { boardInWords } from '../words.ts';
import { present, ranked, type Contest, type ScreenName } from './contest.ts';
import { effectOf } from './moves.ts';
import { prizeFor, TICKS, ticksBetweenLetters } from './rules.ts';

/** The host's two. */
const NEXT: Control = { id: 'continue', label: 'Next', enabled: true, keys: ['Enter'] };
const END: Control = { id: 'end', label: 'End the game', enabled: true, keys: [] };

/** How a wait ended: by itself, or with one of the host's controls. */
type Ending = 'time' | 'continue' | 'end';

export function* play(contest: Contest): Script<never> {
  const { stage, puzzles } = contest;
  const order = stage.random('letters');
  stage.say('Toss-up. Waiting for players.');
  yield* wait(contest, Infinity, [], () => contest.players.length > 0);
  stage.play(sounds.THEME);
  let ending = yield* wait(contest, TICKS.ready);
  stage.stop(sounds.THEME);
  for (const puzzle of puzzles) {
    if (ending !== 'end') ending = yield* playPuzzle(contest, puzzle, order);
    if (ending !== 'end') ending = yield* wait(contest, TICKS.answer);
    if (ending === 'end' || contest.number === puzzles.length) break;
    show(contest, 'standings');
    stage.say(() => leadersInWords(contest));
    ending = yield* wait(contest, TICKS.standings);
  }
  show(contest, 'over');
  const isWon = present(contest).some(({ total }) => total > 0);
  stage.play(isWon ? sounds.FANFARE : sounds.CONDOLENCES);
  stage.say(() => `The game is over. ${leadersInWords(contest)}`);
  for (;;) yield* wait(contest, Infinity, []);
}

export function shuffled<Item>(items: readonly Item[], luck: RandomStream): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(luck.below(left.length), 1));
}

/** It returns with the answer on the board. */
function* playPuzzle(contest: Contest, puzzle: PackPuzzle, order: RandomStream): Script<Ending> {
  const { stage, players } = contest;
  const board = concealed(puzzle.squares);
  const round = { puzzle, board, turned: null, solvedAt: null, lit: [], pencilled: [] };
  contest.round = round;
  contest.number += 1;
  for (const player of players) {
    Object.assign(player, { won: 0, backAt: 0 });
    player.words.push({ text: puzzle.text, solved: false, wrong: [] });
  }
  show(contest, 'play');
  stage.play(sounds.NEW_PUZZLE);
  stage.mark('round', `Puzzle ${contest.number}`);
  stage.say(() =>
    [`Puzzle ${contest.number}.`, puzzle.category, puzzle.clue, ...boardInWords(board)].join(' '),
  );

  const hidden = Array.from(board).flatMap((shown, square) => (shown === HIDDEN ? [square] : []));
  const allHaveIt = (): boolean => present(contest).every(({ won }) => won > 0);
  let ending: Ending = 'time';
  for (const [turned, square] of shuffled(hidden, order).entries()) {
    const isLast = turned === hidden.length - 1;
    const ticks = turned === 0 || isLast ? TICKS.thinking : ticksBetweenLetters(hidden.length);
    contest.prize = prizeFor(hidden.length - turned, hidden.length);
    ending = yield* wait(contest, ticks, [NEXT, END], allHaveIt);
    if (ending !== 'time' || isLast || allHaveIt()) break;
    const { board: before } = contest.round;
    contest.round.board =
      before.slice(0, square) + at(puzzle.squares, square) + before.slice(square + 1);
    contest.round.turned = { square, at: stage.now() };
    stage.play(sounds.CHIME);
  }

  const isSolved = present(contest).some(({ won }) => won > 0);
  contest.round = { ...round, board: puzzle.squares, solvedAt: isSolved ? stage.now() : null };
  show(contest, 'answer');
  stage.play(isSolved ? sounds.SOLVED : sounds.CONDOLENCES);
  stage.say(puzzle.text);
  return ending;
}

/** Takes the players' moves until the ticks have passed, or there is no more to wait for. */
function* wait(
  contest: Contest,
  ticks: number,
  controls: readonly Control[] = [NEXT, END],
  isDone = (): boolean => false,
): Script<Ending> {
  const { stage, players } = contest;
  const until = stage.now() + ticks;
  const takes = (action: string): boolean => effectOf(contest, action) !== undefined;
  while (stage.now() < until && !isDone()) {
    // The end of a penalty changes the picture, and what may be done.
    const returns = players.map(({ backAt }) => backAt).filter((tick) => tick > stage.now());
    const action = yield prompt(controls, {
      ticks: Math.min(until, ...returns) - stage.now(),
      takes,
    });
    if (action === 'continue' || action === 'end') return action;
    effectOf(contest, action)?.();
  }
  return 'time';
}

function show(contest: Contest, screen: ScreenName): void {
  [contest.screen, contest.since] = [screen, contest.stage.now()];
}

function leadersInWords(contest: Contest): string {
  const leaders = ranked(contest).slice(0, 3);
  return leaders.map(({ name, total }) => `${name}: ${dollars(total)}.`).join(' ');
}
