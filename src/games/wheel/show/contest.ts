/** One game of Wheel-Of-Fortune, from its first round to its bonus. */
import type { Dealt, Question, Word } from '../../../engine/game.ts';
import { at } from '../../../engine/lists.ts';
import { concealed, HIDDEN, JACKPOTS, wheelFor, type RoundName, type Segment } from '../rules.ts';
import type { St } from '../st.ts';
import type { Player } from '../view.ts';
import { GUESSES, type Contestant } from './contestant.ts';
import { laterDeal, skipEarlierGames } from './later-game.ts';
import { contentsOf, type Pack, type PackPuzzle } from './pack.ts';

export interface Round {
  readonly name: RoundName;
  readonly puzzle: PackPuzzle;
  /** How the people have done with it, for the result. */
  readonly word: Word;
  /** Indices of those who play it. */
  readonly seats: readonly number[];
  readonly players: readonly Player[];
  readonly isDeciding: boolean;
  readonly segments: Segment[];
  /** The 52 squares as they show. */
  board: string;
  called: string;
  wrongAnswers: number;
  lives: number | null;
  jackpot: number | null;
  touch: 'RANDOM' | 'OOPS!' | number | null;

  // The rest is there for the picture and the view.
  touchingSince: number | null;
  /** The squares that have lit and are about to turn. */
  lit: number[];
  /** Those that show what is being typed, and may yet change. */
  pencilled: number[];
  turned: { square: number; at: number } | null;
  solvedAt: number | null;
  countdown: { since: number; stoppedAt: number | null } | null;
}

export interface Contest {
  readonly st: St;
  readonly pack: Pack;
  readonly contestants: readonly Contestant[];
  /** Their names and scores, seat for seat. */
  readonly players: readonly Player[];
  /** How many everyone plays. */
  readonly rounds: number;
  readonly firstPlayer: number;
  readonly jackpot: number;
  /** These two have an item for each round so far. */
  readonly asked: Question[];
  readonly words: Word[];
  isEndedEarly: boolean;
  turn: number;
  /** The index under the flipper, or the one that the wheel left while it spins. */
  wheel: number;
  spin: { since: number; distance: number } | null;
}

export function newContest(st: St, contestants: readonly Contestant[], pack: Pack): Contest {
  const { players, rivals, after } = st.stage.options;
  const names = contestants.filter(({ isPerson }) => isPerson).map(({ player }) => player.name);
  // Someone who has skipped the title to play the ST is not made to begin by watching it.
  let firstSeatBegins = players !== undefined && rivals !== 'none';
  const playsAll = st.rulebook.rounds === Infinity;
  if (playsAll) st.usedPuzzles.clear();
  if (st.dealt) st.laterDeal = laterDeal(st, names, pack, firstSeatBegins);
  else if (after) firstSeatBegins = skipEarlierGames(st, pack, after);

  const drawn = st.luck.games.below(contestants.length);
  const firstPlayer = firstSeatBegins ? 0 : drawn;
  const contest: Contest = {
    st,
    pack,
    contestants,
    players: contestants.map(({ player }) => player),
    rounds: playsAll ? pack.puzzles.size : st.rulebook.rounds,
    firstPlayer,
    jackpot: JACKPOTS.least + JACKPOTS.step * st.luck.games.below(JACKPOTS.count),
    asked: [],
    words: [],
    isEndedEarly: false,
    turn: firstPlayer,
    wheel: 0,
    spin: null,
  };
  st.dealt ??= dealtIn(contest, names.length);
  return contest;
}

function dealtIn({ st, pack, rounds, asked }: Contest, people: number): Dealt {
  const file = st.lastFile ?? '';
  const { bytes, descriptor: title } = pack;
  return { file, bytes, people, title, puzzles: contentsOf(pack), rounds, asked };
}

export function newRound(contest: Contest, name: RoundName, seats: readonly number[]): Round {
  const puzzle = drawPuzzle(contest);
  const { st, players } = contest;
  const segments = [...wheelFor(name)];
  for (const player of players) player.roundScore = 0;
  st.recap.clear();
  const { text, category, clue } = puzzle;
  const word = { text, solved: false, wrong: [] };
  contest.asked.push({ text, ...(category && { category }), ...(clue && { clue }) });
  contest.words.push(word);
  return {
    name,
    puzzle,
    word,
    seats,
    players,
    isDeciding: name === contest.rounds || name === 'tiebreaker',
    segments,
    board: concealed(puzzle.squares),
    called: '',
    wrongAnswers: 0,
    lives: name === 'bonus' ? null : st.rulebook.lives,
    jackpot: segments.includes('$$$$') ? contest.jackpot : null,
    touch: null,
    touchingSince: null,
    lit: [],
    pencilled: [],
    turned: null,
    solvedAt: null,
    countdown: null,
  };
}

export function currentPlayer({ players, turn }: Contest): Player {
  return at(players, turn);
}

export function currentContestant({ contestants, turn }: Contest): Contestant {
  return at(contestants, turn);
}

/** Notes what has befallen the current player, for the result and for whoever skips a rival's turn. */
export function note(contest: Contest, deed: string, kind?: keyof typeof GUESSES): void {
  const { player, isPerson, story } = currentContestant(contest);
  if (kind) story.push(GUESSES[kind]);
  if (isPerson) contest.st.recap.clear();
  else contest.st.recap.add(player.name, deed);
}

/** The first of a round's players from a seat onwards, going round the table. */
export function seatFrom(seat: number, { seats }: Round): number {
  return seats.find((each) => each >= seat) ?? at(seats, 0);
}

export function leaders({ players }: Contest): number[] {
  const best = Math.max(...players.map(({ total }) => total));
  return players.flatMap(({ total }, seat) => (total === best ? [seat] : []));
}

export function solvedCount({ words }: Contest): number {
  return words.filter(({ solved }) => solved).length;
}

/** The squares that are still hidden, and whose letter passes a test. */
export function hiddenSquares(
  { board, puzzle }: Round,
  wanted: (letter: string) => boolean = () => true,
): number[] {
  const squares: number[] = [];
  for (let square = 0; square < board.length; square++) {
    if (board[square] === HIDDEN && wanted(puzzle.plain.charAt(square))) squares.push(square);
  }
  return squares;
}

export function showSquare(round: Round, square: number, shown: string): void {
  round.board = round.board.slice(0, square) + shown + round.board.slice(square + 1);
}

export function showAnswer(round: Round): void {
  round.board = round.puzzle.squares;
}

/** No puzzle comes twice until every one in the file has come once. */
function drawPuzzle({ st: { usedPuzzles, luck }, pack }: Contest): PackPuzzle {
  const all = [...pack.puzzles];
  if (all.every(([key]) => usedPuzzles.has(key))) for (const [key] of all) usedPuzzles.delete(key);
  const [key, puzzle] = luck.puzzles.pick(all.filter(([each]) => !usedPuzzles.has(each)));
  usedPuzzles.add(key);
  return puzzle;
}
