/** A yardstick for the rivals: it calls the commonest letter left, and solves at 70% shown. */
import { missingLetters } from './answers.js';

const BY_FREQUENCY = [...'ETAOINSHRDLCUMWFGYPBVKJXQZ'];
const SOLVES_AT = 0.7;

export function shareShown(board) {
  const letters = board.join('').replace(/[^A-Z_*]/g, '');
  return letters.replace(/[_*]/g, '').length / letters.length;
}

/** Makes one move at the open prompt, from the title to Big Winner. */
export function playFairly(session) {
  const { board, called, players, turn } = session.view();
  const firstOf = (...ids) => ids.some((id) => session.press(id));
  if (firstOf('continue', 'players-1', 'ok', 'yes')) return;
  if (!board) return void session.key('Enter');
  if (session.typing().length > 0) return void session.key(missingLetters(session)[0] ?? 'Enter');

  const left = BY_FREQUENCY.filter((letter) => !called.includes(letter));
  if (firstOf(...left.map((letter) => `letter:${letter}`))) return;
  const buy = players[turn].roundScore >= 250 ? ['buy-vowel'] : [];
  if (shareShown(board) >= SOLVES_AT) firstOf('solve');
  else if ('AEIOU'.includes(left[0])) firstOf(...buy, 'spin', 'solve');
  else firstOf('spin', ...buy, 'solve');
}
