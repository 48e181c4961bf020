/** Toss-up: a game of our own for Wheel's stage and its disk, in which everybody plays at once. */
import { InputError } from '../../../engine/errors.ts';
import type { Game, Result, Stage } from '../../../engine/game.ts';
import { Surface } from '../../../framebuffer/surface.ts';
import { SCREEN } from '../../../machines/atari-st/computer.ts';
import { readFile } from '../../../machines/atari-st/floppy.ts';
import { WHEEL_DRIVE } from '../drive.ts';
import { OPTIONS } from '../options.ts';
import { COLOURS } from '../picture/colours.ts';
import { dollars } from '../rules.ts';
import { contentsOf, packOfFile, packOfList } from '../show/pack.ts';
import { present, ranked, type Contest, type TossUpOptions } from './contest.ts';
import { draw } from './picture.ts';
import { PUZZLES_FROM_A_FILE } from './rules.ts';
import { play, shuffled } from './script.ts';
import { viewOf, type TossUpView } from './view.ts';

const USUAL_FILE = 'GENERAL.PUZ';

/** Wheel's rules version, by which a file is read. */
const PACK_VERSION = 3;

export const tossUp: Game<TossUpView, TossUpOptions> = {
  id: 'toss-up',
  rulesVersion: 1,
  options: { file: OPTIONS.file },
  drive: WHEEL_DRIVE,
  start(stage) {
    const { file = USUAL_FILE } = stage.options;
    const contest = deal(stage, file);
    const { pack, puzzles, players } = contest;
    const surface = new Surface(SCREEN, COLOURS.bytes);
    return {
      script: play(contest),
      draw(clock) {
        draw(surface, clock, contest);
        return surface;
      },
      view: () => viewOf(contest),
      checked: () => [
        contest.screen,
        contest.number,
        contest.round?.board ?? '',
        ...players.map(({ total }) => total),
      ],
      result: () => resultOf(contest),
      dealt: () => ({
        file,
        bytes: pack.bytes,
        title: pack.descriptor,
        puzzles: contentsOf(pack),
        people: present(contest).length,
        rounds: puzzles.length,
        asked: puzzles
          .slice(0, contest.number)
          .map(({ text, category, clue }) => ({ text, category, ...(clue && { clue }) })),
      }),
    };
  },
  formatScore: dollars,
  outcome({ screen, round, rounds, players }) {
    const leaders = players.flatMap((each) => each ?? []).sort((a, b) => b.total - a.total);
    const totals = leaders.slice(0, 3).map(({ name, total }) => `${name} ${dollars(total)}`);
    return [screen === 'over' ? 'over' : `at puzzle ${round} of ${rounds}`, ...totals].join(', ');
  },
};

function deal(stage: Stage<TossUpOptions>, file: string): Contest {
  if (stage.disk.sizeOf(file) === undefined)
    throw new InputError(`The disk has no ${file}: name the puzzles in the option file.`);
  const isList = file.endsWith('.LST');
  const pack = (isList ? packOfList : packOfFile)(readFile(stage.disk, file), PACK_VERSION);
  const all = shuffled([...pack.puzzles.values()], stage.random('puzzles'));
  return {
    stage,
    pack,
    puzzles: isList ? all : all.slice(0, PUZZLES_FROM_A_FILE),
    players: [],
    screen: 'waiting',
    since: 0,
    number: 0,
    round: null,
    prize: 0,
  };
}

/** The winner's. */
function resultOf(contest: Contest): Result | null {
  if (contest.screen !== 'over') return null;
  const [winner] = ranked(contest);
  const words = contest.puzzles
    .slice(0, contest.number)
    .map(({ text }, index) => winner?.words[index] ?? { text, solved: false, wrong: [] });
  const story = words.map(({ solved }) => (solved ? '⭐' : '❌')).join('');
  return { score: winner?.total ?? 0, ...(winner && { name: winner.name }), story, words };
}
