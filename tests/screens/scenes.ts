/** Every screen, each reached by playing and shown at a fixed tick. */
import { createSession, replay } from '../../src/index.ts';
import bulls from '../recordings/basic-1-bulls.json';
import catcher from '../recordings/basic-1-catcher.json';
import rosette from '../recordings/basic-1-rosette.json';
import { playUntil, start, startGames } from '../games/fruit/player.ts';
import { fileOf, NEW_YEAR, STRAW } from '../games/wheel/files.ts';
import { after, atWinner, begin, loseBonus, nextRound } from '../games/wheel/player.ts';
import { pickBonusLetters, solve, solveWrongly } from '../games/wheel/player.ts';
import { missingLetters } from '../games/wheel/answers.js';
import { tossUp, until } from '../games/wheel/toss-up.ts';
import { press, type } from '../support/play.ts';

/** Some ticks after one more move, or none, without waiting for the machine. */
function later(ticks, session, move) {
  if (move && !session.press(move)) throw new Error(`${move} is not enabled.`);
  session.step(ticks);
  return session;
}

function fruitAt(wanted) {
  const session = start();
  playUntil(session, wanted);
  return session;
}

const FRUIT = {
  idle: () => later(40, start()),
  coin: () => later(8, start(), 'coin-pound'),
  spinning: () => later(37, press(start(), 'coin-pound'), 'start'),
  win: () =>
    later(
      10,
      fruitAt(({ lastWin }) => lastWin >= 100),
    ),
  held: () =>
    later(
      5,
      fruitAt(({ holdOffered }) => holdOffered),
      'hold-2',
    ),
  trail: () =>
    later(
      60,
      fruitAt(({ trail }) => trail >= 7),
    ),
  collecting: () =>
    later(
      12,
      fruitAt(({ bank }) => bank >= 200),
      'collect',
    ),
  'from-bank': () => later(5, press(start('a32'), 'coin-pound', ...Array(10).fill('start'))),
  scorecard: () => later(5, press(startGames(30), ...Array(17).fill('start'))),
  ending: () => later(200, press(startGames(30), ...Array(30).fill('start'))),
};

function slotScenes(machine) {
  const slot = () => createSession({ game: 'slot', seed: 'demo', options: { machine } });
  const winning = () => {
    const session = slot();
    while (session.view().lastWin === 0) if (!session.press('bet-5')) session.step();
    return session;
  };
  return {
    typing: () => later(20, type(slot(), '2.5')),
    cabinet: () => later(12, slot(), 'bet-1'),
    lost: () => press(slot(), 'bet-1'),
    flashing: () => later(machine === 'zx81' ? 30 : 8, winning()),
    won: () => press(winning()),
  };
}

const broken = () => press(createSession({ game: 'slot', seed: 'demo' }), 'break');
const BASIC = {
  bulls: () => replay(bulls),
  catcher: () => replay(catcher),
  rosette: () => replay(rosette),
  mistake: () => type(broken(), [...'420 if x<>f goto 40', 'Enter']),
  listing: () => type(broken(), [...'420 if x<>f then goto 40', 'Enter']),
  saving: () => later(50, type(broken(), [...'save "slot"', 'Enter'])),
};

const st = (options, disk) => createSession({ game: 'wheel', seed: 'demo', options, disk });
const alone = () =>
  press(
    type(press(st({ rivals: 'easy', file: 'KIDS.PUZ' }), 'continue', 'players-1'), [
      ...'MARGARET',
      'Enter',
    ]),
  );
const standings = () => press(loseBonus(atWinner()), 'continue');

function bonusWon() {
  const session = pickBonusLetters(atWinner());
  return type(session, missingLetters(session));
}

function rivalsTurn() {
  const session = alone();
  session.press('yes');
  while (!/(BLITTER|SHIFTER) CALLS/.test(session.view().message))
    if (!['spin', 'letter:Z'].some((id) => session.press(id))) session.step();
  return session;
}

const WHEEL = {
  title: () => later(150, st()),
  players: () => press(st(), 'continue'),
  names: () => type(press(st(), 'continue', 'players-3'), [...'ANN', 'Enter', 'B']),
  rivals: alone,
  selector: () => press(type(press(st(), 'continue', 'players-2'), ['Enter', 'Enter']), 'yes'),
  loading: () => later(10, alone(), 'yes'),
  turn: () => begin(),
  touch: () => later(30, begin(), 'touch'),
  spinning: () => later(50, begin(), 'spin'),
  consonant: () => after([400]),
  lighting: () => later(70, after([400]), 'letter:T'),
  jackpot: () => after([400, 'S', nextRound]),
  'free-spin': () => after(['FREE', 'LOSE']),
  'full-board': () =>
    solve(begin({ texts: ["EXTRAORDINARYJACK-O'-LIGHTQUIZ & PUZZLEVOW: 2 MB, OK"] })),
  'rivals-turn': rivalsTurn,
  solve: () => type(press(begin(), 'solve'), 'IT'),
  reveal: () => solveWrongly(solveWrongly(solveWrongly(begin()))),
  tiebreaker: () => nextRound(nextRound(nextRound(begin()))),
  winner: () => later(80, atWinner()),
  'bonus-picks': () => press(atWinner(), 'continue', 'letter:S', 'letter:T'),
  countdown: () => later(260, pickBonusLetters(atWinner(), 'STRBCA')),
  'bonus-won': bonusWon,
  standings,
  'top-ten': () => press(standings(), 'continue', 'no'),
  again: () => press(standings(), 'continue', 'no', 'continue', 'no'),
};

const listed = (puzzle) => begin({ list: [puzzle] });
const solved = (puzzle) => solve(listed(puzzle));

const LIST = {
  clue: () => listed(NEW_YEAR),
  'short-clue': () => nextRound(listed({ text: 'Heart', clue: 'It pumps blood' })),
  'long-clue': () =>
    solved({
      text: 'Photosynthesising plants',
      category: 'Living things and places',
      clue: 'They make their own food from sunlight, water and carbon dioxide, and give out oxygen as they do it.',
    }),
  'longest-clue': () =>
    solved({
      text: 'Él está aquí',
      category: 'Cómo se dice dónde está alguien, y con quién ha venido hoy',
      clue: 'Él ha llegado ya a ÁVILA, y lo dice quien abre la puerta. '.repeat(5).trim(),
    }),
  solve: () => type(press(listed(NEW_YEAR), 'solve'), 'FELIZ'),
  spanish: () => solved(NEW_YEAR),
  accents: () =>
    solved({
      text: 'ÀÂÄÃÅÇÉÈÊËÍÎÏ ÓÔÖÕØÚÛÜÝŸ ĄĆĘŁŃŚŹŻČŘŠŽŮ ĞİŞŐŰĐ',
      category: 'Zażółć gęślą jaźń',
    }),
};

const TEAMS = ['RED', 'YELLOW', 'KESTRELS', 'TEAM 4', 'OWLS', 'BADGERS'];
const friendly = (options, list = ['Photosynthesis', NEW_YEAR, 'A stitch in time']) =>
  begin({ list, options: { rules: 'friendly', players: 'ANN', ...options } });
const teams = (count, options) =>
  friendly({ players: TEAMS.slice(0, count).join(), host: 'yes', rounds: 'all', ...options });
const judged = (session, rounds) =>
  press(session, ...Array(rounds).fill(['solve', 'right', 'continue']).flat());
const atBonus = (options) =>
  pickBonusLetters(nextRound(nextRound(nextRound(friendly(options, ['A stitch in time'])))));

const PARTY = {
  'four-teams': () => judged(teams(4, { players: 'TEAM 1,TEAM 2,TEAM 3,TEAM 4' }), 2),
  'six-teams': () =>
    after(['FREE', 400, 'T', nextRound, nextRound, 5000, 'T'], {
      list: ['A stitch in time saves nine'],
      options: { players: TEAMS.join(), rules: 'friendly', rounds: '5' },
    }),
  judging: () => press(teams(5), 'solve'),
  'original-judging': () => press(teams(5, { rules: 'original' }), 'solve'),
  typing: () => type(press(friendly({}, ['A stitch in time']), 'solve'), 'A STITCH'),
  lives: () => solveWrongly(solveWrongly(friendly({ lives: '5', rounds: '1' }))),
  'bonus-typing': () => type(atBonus(), 'A STI'),
  'bonus-judging': () => later(100, atBonus({ host: 'yes' })),
  winner: () => later(80, judged(teams(6), 3)),
  'four-podiums': () => press(judged(teams(4), 3), 'continue'),
  'five-podiums': () => press(judged(teams(5), 3), 'continue'),
  'six-podiums': () => press(judged(teams(6), 3), 'continue'),
  'how-many': () =>
    press(judged(teams(6), 3), 'continue', 'continue', 'no', 'yes', 'different', 'same'),
  names: () => type(press(PARTY['how-many'](), 'players-6'), [...'KESTRELS', 'Enter', ...'OW']),
  'nobody-scored': () => press(teams(3), 'end', 'yes', 'continue'),
  'last-chance': () => nextRound(nextRound(nextRound(begin({ options: { players: 'ANN' } })))),
  'no-winners': () => {
    const session = begin({ options: { players: 'ANN' } });
    return press(loseBonus(nextRound(nextRound(nextRound(session)))), 'continue', 'continue', 'no');
  },
};

const homework = () =>
  friendly({ lives: '5', rounds: 'all', homework: 'yes', accents: 'exact' }, [NEW_YEAR]);

const HOMEWORK = {
  turn: homework,
  ending: () => press(homework(), 'end'),
  typing: () => type(press(homework(), 'solve'), 'FELIZ AÑO'),
  done: () => press(homework(), 'end', 'yes', 'continue'),
};

const desktop = (...moves) => press(st({ start: 'desktop' }), ...moves);
const shell = (...moves) => press(st({ start: 'shell' }), ...moves);
const editor = () =>
  type(press(type(shell('file-edit'), 'NEW'), 'ok'), ['ArrowDown', ...' CHERRY PIE']);

const ST = {
  desktop: () => desktop('select:KIDS.PZ'),
  menu: () => desktop('select:KIDS.PZ', 'menu:file'),
  'as-text': () => desktop('menu:view', 'item:show-as-text'),
  info: () => desktop('menu:desk', 'item:desktop-info'),
  shell,
  'bad-file': () =>
    press(st({ start: 'shell' }, { 'CUT.PZ': fileOf([STRAW]).slice(0, 500) }), 'file-list', 'ok'),
  editor,
  category: () => type(press(editor(), 'f10'), 'FOOD'),
  unsaved: () => press(editor(), 'f5'),
  filecode: () => type(shell('file-code', 'ok', 'ok', 'yes'), 'MINE'),
  filelist: () => shell('file-list', 'ok'),
  delimit: () => later(5, desktop('open:DELIMIT.PRG', 'ok'), 'ok'),
};

const CLASS = Array.from(
  { length: 60 },
  (_, seat) => ['Margaret', 'Zoë', 'Bo', '李'][seat % 4] + seat,
);

/** Every third has it, one after another, and the next is wrong. */
function answered(names, list = [NEW_YEAR]) {
  const session = until(tossUp(list, names), ({ board }) => /[A-Z]/.test(board.join('')));
  names.forEach(
    (_, seat) => seat % 3 === 0 && later(10, session, `answer:${seat}:${list[0].text}`),
  );
  names.forEach((_, seat) => seat % 6 === 1 && session.press(`answer:${seat}:no`));
  return session;
}

const TWICE = [
  { text: 'PIANO', category: 'Thing' },
  { text: 'PIANO', category: 'Music' },
];

const TOSS_UP = {
  ready: () => later(1, createSession({ game: 'toss-up', seed: 'a' }), 'join:Ann'),
  family: () => answered(['Ann', 'Bob', 'Grandma', 'Christopher', 'Di'], TWICE),
  sixty: () => answered(CLASS),
  standings: () =>
    until(answered(CLASS.slice(0, 28), TWICE), ({ screen }) => screen === 'standings'),
  over: () => later(600, answered(CLASS.slice(0, 28), TWICE), 'end'),
};

export const SCENES = Object.entries({
  fruit: FRUIT,
  spectrum: slotScenes('spectrum'),
  zx81: slotScenes('zx81'),
  basic: BASIC,
  wheel: WHEEL,
  list: LIST,
  party: PARTY,
  homework: HOMEWORK,
  'toss-up': TOSS_UP,
  st: ST,
}).flatMap(([group, scenes]) =>
  Object.entries(scenes).map(([name, reach]) => [`${group}-${name}`, reach]),
);
