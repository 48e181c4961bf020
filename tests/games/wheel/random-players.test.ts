import { expect, test } from 'vitest';
import { RandomStream } from '../../../src/engine/random.ts';
import { createSession, replay } from '../../../src/index.ts';
import { choose } from '../../support/play.ts';
import { answerOf } from './answers.js';
import { fileOf } from './files.ts';

const TEXTS = ['AT', "I'M", 'OX  ZOO', 'THE QUICK FOX', 'BY-LAW', 'A1 JIG'];
const disk = { 'TEST.PUZ': fileOf(TEXTS) };
const STRAY_KEYS = [
  'Enter',
  ' ',
  'Escape',
  'Backspace',
  'y',
  'n',
  '1',
  '2',
  '3',
  'é',
  'F1',
  'Tab',
  'ArrowDown',
];

/** What is wrong with a step from one view to the next, if anything. */
function faultIn(before, now, typed) {
  const lines = now.message.split('\n');
  if (lines.length > 2 || lines.some((line) => line.length > 25))
    return 'a message that does not fit';
  if (!now.players || !before.players) return undefined;
  const gains = now.players.map(({ total }, seat) => total - before.players[seat].total);
  const prize = before.round === 'bonus' ? 25_000 : before.players[before.turn].roundScore;
  if (gains.some((gain, seat) => gain !== 0 && (seat !== before.turn || gain !== prize)))
    return 'a total from nowhere';
  if (now.players.some(({ roundScore, freeSpins }) => roundScore < 0 || freeSpins < 0))
    return 'a debt';
  const shown = now.board?.join('') ?? '';
  const leaked =
    /[_*]/.test(shown) &&
    [...shown].some((letter) => /[A-Z]/.test(letter) && !(now.called + typed).includes(letter));
  if (leaked) return 'a letter that nobody called';
  const elsewhere = JSON.stringify({ ...now, board: null });
  return /[_*]/.test(shown) && elsewhere.includes('QUICK')
    ? 'an answer outside the board'
    : undefined;
}

test('a thousand games by players who press anything all end, and add up', () => {
  let tiebreakers = 0;
  for (let seed = 0; seed < 1000; seed++) {
    const whim = new RandomStream(`${seed}`, 'whim');
    const session = createSession({ game: 'wheel', seed: `${seed}`, disk });
    let [view, typed, answer] = [session.view(), '', ''];
    for (let moves = 0; view.screen !== 'again'; moves++) {
      const asked = view.board?.join('').indexOf('*') ?? -1;
      if (asked >= 0) {
        answer = typed === '' ? answerOf(session) : answer;
        const letter = whim.oneIn(8) ? 'K' : answer[asked];
        if (whim.oneIn(40)) session.step(800);
        else if (session.key(letter)) typed += letter;
      } else if (!session.key(whim.oneIn(5) ? whim.pick(STRAY_KEYS) : '')) {
        session.step(whim.below(30));
        choose(session, whim.below(1000));
      }
      session.settle();
      const now = session.view();
      if (!now.board?.join('').includes('*')) typed = '';
      const fault = moves > 20_000 ? 'no end' : faultIn(view, now, typed);
      if (fault) expect.fail(`Game ${seed} had ${fault}: ${JSON.stringify([view, now])}`);
      if (now.round === 'tiebreaker' && view.round === 3) tiebreakers++;
      view = now;
    }
    if (seed % 50 === 0) expect(replay(session.recording()).view()).toEqual(view);
  }
  expect(tiebreakers).toBeGreaterThan(10);
});
