/** Playing from a .LST file. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession, replay } from '../../../src/index.ts';
import { enabled, playTurn, press, seeds, turns, type } from '../../support/play.ts';
import { fileOf, listOf, NEW_YEAR } from './files.ts';
import { after, begin, current, enterNames, nextRound, solve } from './player.ts';

const shown = (session) => session.view().board.join(' ').replace(/ +/g, ' ').trim();

test('the marks show from the start, with the whole category and the clue', () => {
  const session = begin({ list: [NEW_YEAR] });
  expect(shown(session)).toBe('¡_____ ___, _____ _____!');
  expect(session.view()).toMatchObject({
    category: 'FIESTAS Y TRADICIONES',
    clue: NEW_YEAR.clue,
    descriptor: 'Week 3',
  });
  expect([begin().view().clue, begin({ list: ['CAT'] }).view().clue]).toEqual([null, null]);
});

test('a plain letter turns its accented ones, and pays for each', () => {
  const session = after([400, 'N', 400, 'L'], { list: ['Niño z Łodzi'] });
  expect([shown(session), current(session).roundScore]).toEqual(['N_Ñ_ _ Ł____', 1200]);
});

test('a solution is typed in plain letters, and ends spelt rightly', () => {
  const session = type(
    press(begin({ list: ['Smørrebrød, Straße'] }), 'solve'),
    'SMORREBRODSTRASSE',
  );
  expect(session.view().message).toContain('RIGHT');
  expect(shown(session)).toBe('SMØRREBRØD, STRASSE');
});

test('a long word runs on', () => {
  const session = solve(begin({ list: ['Photosynthesis'] }));
  expect(session.view().board.join('').replaceAll(' ', '')).toBe('PHOTOSYNTHESIS');
  expect(session.view().board.filter((row) => row.trim())).toHaveLength(2);
});

test('no puzzle comes twice until all have come, and one is enough for a game', () => {
  const session = begin({ list: ['ANT', 'BEAR', 'CAMEL'] });
  const played = [1, 2, 3].map(() => {
    const answer = shown(solve(session));
    press(session, 'continue');
    return answer;
  });
  expect(played.sort()).toEqual(['ANT', 'BEAR', 'CAMEL']);
  expect(nextRound(nextRound(begin({ list: ['ANT'] }))).view().round).toBe(3);
});

test('one answer to two clues or in two categories is two puzzles, and a copy is not', () => {
  const flies = { text: 'BAT', clue: 'It flies' };
  const list = [flies, { text: 'BAT', clue: 'It hits' }, { text: 'BAT', category: 'TOY' }, flies];
  const session = begin({ list, options: { players: 'A', rounds: 'all' } });
  const asked = [];
  for (; session.view().screen === 'play'; nextRound(session))
    asked.push(session.view().clue ?? session.view().category);
  expect(asked.sort()).toEqual(['It flies', 'It hits', 'TOY']);
});

test.each([{ list: ['EAU'] }, { texts: ['EAU'] }])(
  'with no consonant a tie still ends, for $500',
  (setup) => {
    const session = begin(setup);
    for (let round = 0; round < 4; round++) nextRound(session);
    const { screen, players } = session.view();
    expect(screen).toBe('winner');
    expect(players.map(({ total }) => total).filter(Boolean)).toEqual([500]);
  },
);

test('the selector has the lists after the .PUZ files, and says what is wrong with one', () => {
  const disk = {
    'A.LST': listOf(['ANT']),
    'B.LST': listOf(['BEE']).slice(0, 70),
    'Z.PUZ': fileOf(['Z']),
  };
  const session = createSession({ game: 'wheel', seed: 'demo', disk });
  enterNames(press(session, 'continue'), ['ANN', 'BOB']);
  const files = enabled(session).filter((id) => id.startsWith('file:'));
  expect(files.slice(-3)).toEqual(['file:Z.PUZ', 'file:A.LST', 'file:B.LST']);
  expect(press(session, 'file:B.LST', 'ok').view().alert).toMatch(/B\.LST: .*cut short/);
  expect(shown(type(press(session, 'ok'), ['Escape', 'A', 'Enter']))).toBe('___');
});

test('any play of a list replays alike, from the recording alone', () => {
  fc.assert(
    fc.property(seeds, turns(120), (seed, play) => {
      const session = begin({ seed, list: [NEW_YEAR, 'Antidisestablishmentarianism', 'Å'] });
      for (const turn of play) playTurn(session, turn);
      expect(replay(session.recording()).view()).toEqual(session.view());
    }),
  );
});
