/** Players with habits. Each makes one move at the open prompt, through the public interface. */
import { answerOf, missingLetters, plainly } from '../../games/wheel/answers.js';
import { shareShown } from '../../games/wheel/fair-player.js';

const BY_FREQUENCY = [...'ETAOINSHRDLCUMWFGYPBVKJXQZ'];

const firstOf = (session, ...ids) => ids.some((id) => session.press(id));
const enabled = (session) => session.controls().flatMap(({ id, enabled }) => (enabled ? [id] : []));

export function atRandom(session, whim) {
  const [ids, keys] = [enabled(session), session.typing()];
  if (keys.length === 0 || (ids.length > 0 && whim.oneIn(2))) session.press(whim.pick(ids));
  else if (!(whim.oneIn(5) && session.key('Enter'))) session.key(whim.pick(keys));
}

/** Holds any pair, and turns every win into credits. */
export function hoarder(session) {
  const { reels, holdOffered } = session.view();
  const wanted = reels.findIndex(
    ({ fruit, held }) => !held && reels.filter((other) => other.fruit === fruit).length > 1,
  );
  if (holdOffered && wanted >= 0) session.press(`hold-${wanted + 1}`);
  else
    firstOf(
      session,
      'coin-pound',
      'coin-10p',
      ...(session.view().bank > 1100 ? ['collect'] : []),
      'start',
      'collect',
      'refill',
    );
}

/** Holds every losing line, and so goes broke. */
export function loser(session) {
  const { reels, holdOffered, lastWin } = session.view();
  const free = reels.findIndex(({ held }) => !held);
  if (holdOffered && lastWin === 0 && free >= 0) session.press(`hold-${free + 1}`);
  else firstOf(session, 'refill', 'start', 'coin-pound', 'coin-10p', 'collect');
}

const BETS = [
  '1',
  '5',
  '2.5',
  '3.33',
  '1.00',
  '4.',
  '0.99',
  '5.01',
  '1.234',
  '',
  '.',
  '00000000012',
];

export function punter(session, whim) {
  if (!whim.oneIn(4)) return void session.press(`bet-${1 + whim.below(5)}`);
  for (const key of [...whim.pick(BETS), 'Enter']) session.key(key);
}

/** `solvesAt` is the share of letters that it waits for. It errs and touches one time in so many. */
export const contestant =
  ({ solvesAt = 0.7, errs = Infinity, touches = Infinity }) =>
  (session, whim) => {
    const { screen, board, called, players, turn, countdown, input } = session.view();
    const erring = whim.oneIn(errs);
    if (!board) {
      if (screen === 'title' && erring) session.step(1000);
      else if (screen === 'players' && input !== null) atRandom(session, whim);
      else if (['players', 'selector'].includes(screen) && !erring && whim.oneIn(2))
        void (firstOf(session, 'yes', 'ok') || atRandom(session, whim));
      else if (screen !== 'again' || !session.press('yes')) atRandom(session, whim);
      return;
    }
    if (board.join('').includes('*')) {
      if (countdown === 15 && errs < Infinity && whim.oneIn(3)) session.step(750);
      else
        for (const letter of missingLetters(session))
          session.key(whim.oneIn(2 * errs) ? 'Q' : letter);
      return;
    }
    if (firstOf(session, 'continue', whim.oneIn(3) ? 'no' : 'yes', 'ok')) return;
    const left = BY_FREQUENCY.filter((letter) => erring || !called.includes(letter));
    if (firstOf(session, ...left.map((letter) => `letter:${letter}`))) return;
    const buy = erring || players[turn].roundScore >= 250 ? ['buy-vowel'] : [];
    if (shareShown(board) >= solvesAt) session.press('solve');
    else if (whim.oneIn(touches) && session.press('touch')) {
      session.step(whim.below(60));
      session.press('release');
    } else firstOf(session, ...('AEIOU'.includes(left[0]) ? buy : []), 'spin', ...buy, 'solve');
  };

/** Takes what a host or the friendly rules offer, and otherwise plays as `contestant` does. */
export const guest = (habits) => (session, whim) => {
  const { screen, board, input } = session.view();
  if (whim.oneIn(12) && firstOf(session, 'reveal', 'cancel')) return;
  if (screen === 'bonus' && whim.oneIn(6)) session.step(750);
  const mustJudge = session.typing().length === 0 || !whim.oneIn(4);
  if (mustJudge && session.press(whim.oneIn(4) ? 'wrong' : 'right')) return;
  session.settle();
  if (!board || input === null || session.typing().length === 0)
    return contestant(habits)(session, whim);
  const whole = plainly(answerOf(session)).trim().replace(/ +/g, ' ');
  const line = whim.pick([whole, whole, missingLetters(session), 'NO']);
  const slip = whim.oneIn(4) ? ['Q', 'Backspace'] : [];
  const spelling = habits.respells ? line.replace(/&|AND/, (w) => (w === '&' ? 'AND' : '')) : line;
  for (const key of [...slip, ...spelling, 'Enter']) session.key(key);
};

/** As a host, judges every answer right before anybody has spun. */
export function lenientHost(session, whim) {
  if (!firstOf(session, 'right', 'solve')) atRandom(session, whim);
}

/** As a host, reveals every puzzle. */
export function impatientHost(session, whim) {
  if (!session.press('reveal')) atRandom(session, whim);
}

/** Wanders through the desktop, the shell and the utilities, and mostly finishes what it starts. */
export function tinkerer(session, whim) {
  const { screen, alert } = session.view();
  const ids = enabled(session);
  const prefers = (pattern, odds) => {
    const liked = ids.filter((id) => pattern.test(id));
    return liked.length > 0 && whim.oneIn(odds) && session.press(whim.pick(liked));
  };
  if (alert !== null) atRandom(session, whim);
  else if (screen === 'desktop')
    void (
      prefers(/^item:/, 2) ||
      prefers(/^open:(FILE|DELIMIT|WHSHELL)/, 4) ||
      prefers(/^(menu|scroll)/, 2) ||
      prefers(/^(?!open:WHEEL2)/, 1)
    );
  else if (screen === 'shell') prefers(/^(file|exit)/, 1);
  else if (screen === 'selector') void (prefers(/^(ok|open:)/, 2) || atRandom(session, whim));
  else if (screen === 'edit' && ids.length > 0)
    void (
      prefers(/^f10$/, 7) ||
      prefers(/^f[15]$/, 14) ||
      prefers(/^square/, 9) ||
      session.key(whim.pick(session.typing()))
    );
  else if (screen === 'edit' && session.typing().includes('1') && whim.oneIn(2))
    session.key('Enter');
  else atRandom(session, whim);
}
