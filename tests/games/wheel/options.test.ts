/** The options that are ours: rules, players, rounds, lives and host. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playThrough } from '../../../src/engine/playback.ts';
import { sessionOf } from '../../../src/engine/session.ts';
import { undoing } from '../../../src/engine/undo.ts';
import { atOnce } from '../../../src/engine/work.ts';
import { wheel } from '../../../src/games/wheel/game.ts';
import { createSession, replay } from '../../../src/index.ts';
import { choose, enabled, press, seeds, type } from '../../support/play.ts';
import { missingLetters } from './answers.js';
import { listOf, NEW_YEAR } from './files.ts';
import { after, answer, begin, current, letters, nextRound } from './player.ts';
import { pickBonusLetters, solve, solveWrongly } from './player.ts';

const shown = (session) => session.view().board.join(' ').replace(/ +/g, ' ').trim();
const names = (session) => session.view().players.map(({ name }) => name);
const create = (options) => createSession({ game: 'wheel', seed: 'demo', options });
const TEAMS = 'A,B,C,D,E';

test.each([
  [{ lives: '3' }, /one name in players/],
  [{ lives: '3', players: 'A,B' }, /one name in players/],
  [{ lives: '3', players: 'A', rivals: 'easy' }, /cannot go with rivals/],
  [{ players: 'A,B,C', rivals: 'hard' }, /one or two names/],
  [{ players: 'A,B,C,D,E,F,G' }, /1 to 6 names/],
  [{ players: ['A'] }, /1 to 6 names/],
  [{ players: 'A,,B' }, /empty/],
  [{ players: 'ALEXANDRA' }, /more than 8/],
  [{ players: 'Юля' }, /"Ю", which a name cannot have/],
  [{ players: 'A', lives: '10' }, /choose from 1, 2/],
  [{ rounds: '2' }, /choose from 3, 1, 5, all/],
  [{ accents: 'exact' }, /needs rules=friendly/],
  [{ homework: 'yes', players: 'A', lives: '5' }, /needs lives and rounds=all/],
  [{ after: '1.2.3' }, /cut short or damaged/],
])('%j is refused', (options, says) => {
  expect(() => create(options)).toThrow(says);
});

describe('players', () => {
  test('go straight to the first turn, and a person begins against rivals', () => {
    const session = create({ players: ' Iñaki ', rivals: 'easy', file: 'KIDS.PUZ' });
    expect([names(session), session.view().turn]).toEqual([['INAKI', 'BLITTER', 'SHIFTER'], 0]);
    expect(session.press('spin')).toBe(true);
  });

  test('choose a file if none is named', () => {
    expect(create({ players: 'A' }).view().screen).toBe('selector');
  });

  test('can be changed for another game, up to six', () => {
    const session = nextRound(begin({ options: { players: 'A', rounds: '1' } }));
    press(session, 'continue', 'no', 'yes', 'different', 'same', 'players-6');
    expect(names(press(type(session, Array(6).fill('Enter')), 'yes'))).toHaveLength(6);
  });
});

describe('friendly rules', () => {
  const setup = { options: { rules: 'friendly', players: 'ANN,BOB' } };
  const solving = () => press(after([400, 'T'], setup), 'solve');

  test.each(["IT'S THAT STRAW", 'ITSTHATSTRAW', 'IS HA SRAW'])('%s is right', (typed) => {
    const session = answer(solving(), typed);
    expect([current(session).total, shown(session)]).toEqual([1600 + 800, "IT'S THAT STRAW"]);
  });

  test.each(['ITS THAT STRAWS', 'IS THAT STRAW', 'ITS'])('%s is wrong', (typed) => {
    const session = solving();
    const { turn } = session.view();
    expect(answer(session, typed).view()).toMatchObject({ turn: 1 - turn, input: null });
    expect(shown(session)).toBe("_T'_ T__T _T___");
  });

  const judged = (text, typed) => {
    const session = press(begin({ ...setup, list: [text] }), 'solve');
    return /RIGHT/.test(answer(session, typed).view().message);
  };

  test.each([
    ['SALT & PEPPER', 'SALT AND PEPPER'],
    ['SALT & PEPPER', 'SALT & PEPPER'],
    ['SALT & PEPPER', 'SALT PEPPER'],
    ['SAL & PIMIENTA', 'SAL Y PIMIENTA'],
    ['ALPS & ANDES', 'ALPS ANDES'],
    ['THE 7 DWARFS', 'THE SEVEN DWARFS'],
    ['101 DALMATIANS', 'A HUNDRED AND ONE DALMATIANS'],
    ['20,000 LEAGUES', 'TWENTY THOUSAND LEAGUES'],
    ['IN 1984', 'IN NINETEEN EIGHTY FOUR'],
    ['100% WOOL', 'ONE HUNDRED PERCENT WOOL'],
    ['R2 + D2', 'R TWO PLUS D TWO'],
  ])('%s may be typed as %s', (text, typed) => {
    expect(judged(text, typed)).toBe(true);
  });

  test.each([
    ['SALT & PEPPER', 'SALT OR PEPPER'],
    ['SALT & PEPPER', 'AND SALT PEPPER'],
    ['THE 7 DWARFS', 'THE SIX DWARFS'],
    ['FISH AND CHIPS', 'FISH CHIPS'],
    [`A ${'&'.repeat(36)}`, `A${'EN'.repeat(25)}X`],
  ])('%s may not be typed as %s', (text, typed) => {
    expect(judged(text, typed)).toBe(false);
  });

  test('the name of a sign takes no squares on the board', () => {
    const session = press(begin({ ...setup, list: ['SALT & PEPPER'] }), 'solve');
    expect(shown(type(session, 'SALT AND PE'))).toBe('SALT & PE*___');
  });

  test('either kind of answer shows on the board as it is typed, and can be rubbed out', () => {
    expect(shown(type(solving(), 'ITS THE'))).toBe("IT'S THET *T___");
    expect(shown(type(solving(), 'ISHA'))).toBe("IT'S THAT *T___");
    const session = type(solving(), [...'IX', 'Backspace']);
    expect([session.view().input, shown(session)]).toEqual(['I', "IT'* T__T _T___"]);
  });

  test('Escape goes back at no cost, and Return alone does nothing', () => {
    const session = after([400, 'T'], setup);
    const { players, turn, board } = session.view();
    expect(type(press(session, 'solve'), ['Enter']).view().screen).toBe('solve');
    type(session, ['X', 'Escape']);
    expect(session.view()).toMatchObject({ screen: 'play', players, turn, board, input: null });
  });

  test('a called letter is disabled, and solving banks at least $500', () => {
    expect(letters(after([400, 'T', 400], setup))).toBe('BCDFGHJKLMNPQRSVWXYZ');
    expect(current(solve(begin({ ...setup, list: ['OX'] }))).total).toBe(500);
  });

  test('the bonus round takes a line too', () => {
    const session = begin({ options: { rules: 'friendly', players: 'ANN' } });
    pickBonusLetters(nextRound(nextRound(nextRound(session))));
    expect(current(answer(session, "IT'S THAT STRAW")).total).toBe(3 * 1200 + 25_000);
  });
});

describe('rounds', () => {
  test.each([
    ['1', [1], false],
    ['3', [1, 2, 3, 'bonus'], true],
    ['5', [1, 2, 3, 4, 5, 'bonus'], false],
    ['all', [1, 2, 3, 4], false],
  ])('%s', (rounds, expected, entersTopTen) => {
    const options = { rounds, rules: 'friendly', players: 'A' };
    const session = begin({ list: ['OX', 'ANT', 'BEAR', 'CAMEL'], options });
    const played = [];
    while (session.view().screen !== 'standings') {
      const { screen, round, jackpot } = session.view();
      if (screen === 'winner') answer(pickBonusLetters(session, 'FGHJKU'), missingLetters(session));
      else solve(session);
      played.push(session.view().round);
      expect(jackpot !== null).toBe(round % 3 === 2);
      press(session, 'continue');
    }
    expect([played, 'WHEEL.HI' in session.disk()]).toEqual([expected, entersTopTen]);
  });
});

describe('the result', () => {
  test('comes as the last round is decided, and stays that of the first game', () => {
    const session = after([400, 'T', 'FREE', 400, 'Z'], {
      options: { players: 'ANN', rounds: '1' },
    });
    expect(press(session, 'no').result()).toBeNull();
    type(press(session, 'solve'), missingLetters(session).slice(0, -1)).key('W');
    const words = [{ text: "IT'S THAT STRAW", solved: true, wrong: [] }];
    const result = { score: 1600, name: 'ANN', story: '🟩❌⭐', words };
    expect(session.result()).toEqual(result);
    press(session, 'continue', 'continue', 'no', 'yes', 'same', 'same');
    expect(solve(session).result()).toEqual(result);
  });

  test('is a person’s, even when a rival wins', () => {
    const session = create({ players: 'ANN', rivals: 'hard', file: 'KIDS.PUZ' });
    while (!session.result()) {
      if (session.press('solve')) answer(session, 'Q'.repeat(missingLetters(session).length));
      else press(session, enabled(session).at(-1));
    }
    expect([session.result().score, session.view().round]).toEqual([0, 'bonus']);
    expect(session.result().words.map(({ solved }) => solved)).toEqual(Array(4).fill(false));
  });
});

describe('lives', () => {
  const lone = () => begin({ options: { players: 'ANN', lives: 4 } });

  test('go with lost turns, end the round with nothing, and are renewed', () => {
    const session = lone();
    expect(session.controls().map(({ id }) => id)).not.toContain('touch');
    const left = [1, 2, 3, 4].map(() => solveWrongly(session).view().lives);
    expect([left, shown(session), enabled(session)]).toEqual([
      [3, 2, 1, 0],
      "IT'S THAT STRAW",
      ['continue'],
    ]);
    expect(session.view()).toMatchObject({ screen: 'play', players: [{ total: 0 }] });
    expect(press(session, 'continue').view()).toMatchObject({ round: 2, lives: 4 });
    expect(begin().view().lives).toBeNull();
  });
});

describe.each(['original', 'friendly'])('a host, under %s rules,', (rules) => {
  const hosted = (options, list) =>
    begin({ list, options: { rules, host: 'yes', players: TEAMS, ...options } });

  test('takes five teams through twelve words, each once, with no key', () => {
    const words = Array.from('BCDFGHJKLMNP', (letter) => `${letter}AT`);
    const session = hosted({ rounds: 'all' }, words);
    const seen = words.map((_, index) => {
      const { turn } = session.view();
      expect(press(session, 'solve', 'cancel').view().turn).toBe(turn);
      press(session, ...Array(3).fill(['solve', 'wrong']).flat());
      expect(session.view().turn).toBe((turn + 3) % 5);
      const before = current(session).total;
      press(session, ...(index % 2 ? ['reveal'] : ['solve', 'right']));
      expect(current(session).total - before).toBe(
        rules === 'friendly' && index % 2 === 0 ? 500 : 0,
      );
      const word = shown(session);
      press(session, 'continue');
      return word;
    });
    expect(seen.sort()).toEqual(words);
    if (session.view().screen === 'winner') press(session, 'continue');
    const { paper } = press(session, 'continue', 'yes').view();
    expect(paper.match(/^ \d\. [A-E] /gm)).toHaveLength(5);
  });

  test('breaks a tie with one right answer, though nobody has spun', () => {
    const session = press(hosted(), ...Array(3).fill(['reveal', 'continue']).flat());
    expect(session.view().round).toBe('tiebreaker');
    expect(press(session, 'solve', 'right', 'continue').view().screen).toBe('winner');
  });

  test.each([
    ['in a round', ['solve', 'right', 'continue', 'end', 'yes', 'continue'], [true, false]],
    ['between rounds', ['solve', 'right', 'end', 'yes'], [true]],
  ])('ends Every puzzle %s, with standings', (_, moves, solved) => {
    const session = hosted({ rounds: 'all' }, ['ANT', 'BEAR', 'CAMEL', 'DEER']);
    const { turn, message } = session.view();
    expect(press(session, 'end', 'no').view()).toMatchObject({ screen: 'play', turn, message });
    press(session, ...moves);
    if (session.view().screen === 'winner') press(session, 'continue');
    expect(session.view().screen).toBe('standings');
    expect(session.result().words.map((word) => word.solved)).toEqual(solved);
  });

  test('can undo the bonus round’s verdict, and the top ten has the one that stands', () => {
    const session = hosted({ players: 'A' });
    pickBonusLetters(press(session, ...Array(3).fill(['reveal', 'continue']).flat()));
    const again = sessionOf(
      atOnce(undoing(playThrough(wheel, press(session, 'wrong').recording()))),
    );
    expect([again.result(), enabled(again)]).toEqual([null, ['right', 'wrong']]);
    press(again, 'right', 'continue', 'continue', 'no');
    expect(again.view().highScores).toEqual([{ name: 'A', total: 25_000 }]);
  });

  test('judges the bonus round, even once time is up', () => {
    const session = hosted({ players: 'A' });
    pickBonusLetters(press(session, ...Array(3).fill(['reveal', 'continue']).flat()));
    expect(enabled(session)).toEqual(['right', 'wrong']);
    session.step(800);
    expect(current(press(session, 'right')).total).toBe(25_000);
  });
});

test('1,000 games with any options can be played to the end, and replay alike', () => {
  const disk = { 'A.LST': listOf([NEW_YEAR, 'Photosynthesis', 'EAU', 'R2 D2', 'Rhythm']) };
  const table = fc.oneof(
    fc.record({ players: fc.constant('A'), lives: fc.constantFrom('1', '3', '9') }),
    fc.record({
      players: fc.constantFrom(undefined, 'A', 'A,B'),
      rivals: fc.constantFrom('easy', 'hard'),
    }),
    fc.record({ players: fc.constantFrom(undefined, 'A', 'A,A', 'A,B,C,D', 'A,B,C,D,E,F') }),
  );
  const game = fc.record({
    rules: fc.constantFrom('original', 'friendly'),
    rounds: fc.constantFrom('3', '1', '5', 'all'),
    host: fc.constantFrom('no', 'yes'),
  });
  const whims = fc.infiniteStream(fc.noBias(fc.nat(9999)));
  const play = (seed, seating, rest, whim) => {
    const options = { ...seating, ...rest, file: 'A.LST' };
    const session = createSession({ game: 'wheel', seed, options, disk });
    let wasAnswering = false;
    const next = () => whim.next().value;
    for (let moves = 0; session.view().screen !== 'again'; moves++, session.settle()) {
      if (moves === 5000) throw new Error('The game does not end.');
      const { board } = session.view();
      const isAnswering = board && session.typing().length > 0;
      const begins = isAnswering && !wasAnswering;
      wasAnswering = isAnswering;
      if (begins && next() % 2 === 0) answer(session, missingLetters(session));
      else if (session.typing().includes('Enter') && next() % 3 === 0) session.key('Enter');
      else if (!choose(session, next())) throw new Error('There is no move to make.');
      if (next() % 50 === 0) session.step(800);
    }
    expect(replay(session.recording()).view()).toEqual(session.view());
  };
  fc.assert(fc.property(seeds, table, game, whims, play), { numRuns: 1000 });
}, 120_000);
