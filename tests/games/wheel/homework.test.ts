/** The options homework and accents, and a result's words. */
import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/index.ts';
import { press, type } from '../../support/play.ts';
import { after, answer, begin, solve } from './player.ts';

const HOMEWORK = { rules: 'friendly', players: 'ANA', lives: '2', rounds: 'all', homework: 'yes' };
const say = (session, typed) => answer(press(session, 'solve'), typed);

describe('homework', () => {
  const list = ['UNO', 'TRES', 'CINCO'];

  test('asks every word, tells what was typed for each, and then is over', () => {
    const session = begin({ list, options: HOMEWORK });
    press(solve(session), 'continue');
    press(solve(say(session, 'ONE ')), 'continue');
    press(say(say(session, 'TWO'), 'NO IDEA'), 'continue');
    const { words } = session.result();
    expect(words.map(({ text }) => text).sort()).toEqual(list.toSorted());
    expect(words).toMatchObject([
      { solved: true, wrong: [] },
      { solved: true, wrong: ['ONE'] },
      { solved: false, wrong: ['TWO', 'NO IDEA'] },
    ]);
    expect(session.view()).toMatchObject({
      screen: 'standings',
      message: 'ANA, YOU SOLVED\n2 OF 3',
    });
    expect([session.controls(), Object.keys(session.disk())]).toEqual([[], ['TEST.LST']]);
    expect(replay(session.recording()).result()).toEqual(session.result());
  });

  test('can be handed in early', () => {
    const session = press(solve(begin({ list, options: HOMEWORK })), 'end', 'yes');
    expect([session.result().words.length, session.controls()]).toEqual([1, []]);
  });
});

test('a result’s words are the caller’s to change', () => {
  const session = solve(begin({ options: { players: 'A', rounds: '1' } }));
  session.result().words[0].wrong.push('X');
  expect(session.result().words[0].wrong).toEqual([]);
});

test('a wrong answer typed square by square is listed as it stood on the board', () => {
  const session = after([400, 'T'], { options: { players: 'A', rounds: '1' } });
  expect(solve(say(session, 'ISHASRAY')).result().words[0].wrong).toEqual(["IT'S THAT STRAY"]);
});

describe('exact accents', () => {
  const setup = (accents) => ({ list: ['Añoró'], options: { ...HOMEWORK, accents } });
  const isRight = (session, typed) => /RIGHT/.test(say(session, typed).view().message);

  test.each([
    ['AÑORÓ', true],
    ['añoró', true],
    ['ANORÓ', false],
    ['AÑORO', false],
    ['AÑÓRÓ', false],
  ])('%s is %s', (typed, verdict) => {
    expect(isRight(begin(setup('exact')), typed)).toBe(verdict);
  });

  test('are not needed, and have no keys, by default', () => {
    expect(press(begin(setup('any')), 'solve').key('Ñ')).toBe(false);
    expect(isRight(begin(setup('any')), 'ANORO')).toBe(true);
  });

  test('have the same keys for every word of a list, which type onto the board', () => {
    const session = press(begin({ ...setup('exact'), list: ['Año', 'Más', 'Sol'] }), 'solve');
    expect(session.typing().filter((key) => /[^ -~]/.test(key))).toEqual(['Á', 'Ñ']);
    expect(type(session, 'Ñ').view().board.join('').trim()).toBe('Ñ*_');
  });

  test('still let N turn Ñ, which then need not be typed', () => {
    const options = { rules: 'friendly', players: 'ANA', accents: 'exact' };
    const session = after([400, 'N'], { list: ['Añoró'], options });
    expect(session.view().board.join('').trim()).toBe('_Ñ___');
    expect(isRight(session, 'AORÓ')).toBe(true);
  });
});
