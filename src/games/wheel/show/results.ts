/** After the bonus round: the standings, the top ten, and their hardcopies. */
import { InputError } from '../../../engine/errors.ts';
import type { Script } from '../../../engine/script.ts';
import { readFile, spareName } from '../../../machines/atari-st/floppy.ts';
import { writeFile } from '../drive.ts';
import {
  HIGH_SCORE_FILE,
  NO_SCORES,
  placeOf,
  readHighScores,
  topTen,
  writeHighScores,
} from '../high-scores.ts';
import { COLOURS } from '../picture/colours.ts';
import { STAGE } from '../picture/layout.ts';
import { drawHighScores } from '../picture/results.ts';
import { dollars, NAME_LENGTH } from '../rules.ts';
import type { St } from '../st.ts';
import type { HighScore } from '../view.ts';
import type { Contest } from './contest.ts';
import { anyKey, either, YES_OR_NO } from './controls.ts';
import { standingsScreen } from './screens.ts';

const SET_ASIDE = 'WHEEL.BAD';

export interface TopTen {
  scores: HighScore[];
  /** Those of this game. */
  newcomers: HighScore[];
  /** What went wrong with the file, for an alert each. */
  troubles: string[];
}

/** Puts a game's totals into the file. Whatever goes wrong, nothing that was on the disk is lost. */
export function enterHighScores({ st, contestants }: Contest): TopTen {
  const { disk } = st.stage;
  const newcomers = contestants
    .filter(({ isPerson }) => isPerson)
    .map(({ player: { name, total } }) => ({ name, total }));
  const table: TopTen = { scores: topTen([], newcomers), newcomers, troubles: [] };
  try {
    if (disk.sizeOf(HIGH_SCORE_FILE) !== undefined) {
      table.scores = topTen(readOrSetAside(st, table.troubles), newcomers);
    }
    writeFile(st.stage, HIGH_SCORE_FILE, writeHighScores(table.scores));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    table.troubles.push(`${HIGH_SCORE_FILE}: ${error.message} The scores are not saved.`);
  }
  return table;
}

function readOrSetAside({ stage: { disk } }: St, troubles: string[]): HighScore[] {
  const bytes = readFile(disk, HIGH_SCORE_FILE);
  try {
    return readHighScores(bytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const name =
      disk.sizeOf(SET_ASIDE) === undefined ? SET_ASIDE : spareName(SET_ASIDE, disk.names());
    disk.write(name, bytes);
    disk.remove(HIGH_SCORE_FILE);
    troubles.push(
      `${HIGH_SCORE_FILE}: ${error.message} The file is kept as ${name}, and a new list begins.`,
    );
    return [];
  }
}

export function* showStandings(contest: Contest): Script {
  const ranked = contest.players.toSorted((a, b) => b.total - a.total);
  contest.st.show(standingsScreen(contest));
  yield* offerHardcopy(contest.st, 'FINAL STANDINGS', ranked, (score) => placeOf(score, ranked));
}

export function* showHighScores(st: St, table: TopTen): Script {
  st.show({
    name: 'high-scores',
    palette: COLOURS,
    draw: (surface) => drawHighScores(surface, st, table.scores, table.newcomers),
    view: () => ({ highScores: table.scores.map((score) => ({ ...score })) }),
    checked: () => table.scores.flatMap(({ name, total }) => [name, total]),
  });
  yield* offerHardcopy(st, 'ALL TIME BIG MONEY WINNERS', table.scores, (_, index) => index);
}

function* offerHardcopy(
  st: St,
  heading: string,
  scores: readonly HighScore[],
  place: (score: HighScore, index: number) => number,
): Script {
  const lines = scores.map((score, index) => {
    const [number, total] = [String(place(score, index) + 1), dollars(score.total)];
    return `${number.padStart(2)}. ${score.name.padEnd(NAME_LENGTH)} ${total.padStart(13)}`;
  });
  if (lines.length === 0) lines.push(NO_SCORES);
  st.stage.say([heading, ...lines].join(' '));
  st.tell('PRESS ANY KEY');
  yield anyKey();
  st.tell('DO YOU WANT A HARDCOPY?');
  if (!(yield* either(st, YES_OR_NO, STAGE.answers, 'no'))) return;
  st.message = 'PRINTING...';
  yield* st.print(['WHEEL-OF-FORTUNE', heading, '-'.repeat(26), ...lines]);
}
