/** Finds answers as a cheat would: by decoding the disk's files, with none of the game's code. */

const decoded = new WeakMap();

export function puzzlesIn(bytes) {
  const text = String.fromCharCode(
    ...bytes.subarray(128).map((byte) => (bytes[9] ? byte ^ 0xa5 : byte)),
  );
  return (text.match(/.{64}/g) ?? []).map((record) => ({
    squares: record.slice(0, 52),
    category: record.slice(52).trim(),
  }));
}

const STRUCK = { Ø: 'O', Ł: 'L', Đ: 'D' };
const closedUp = (text) => text.replaceAll(' ', '');

function puzzlesOn(disk) {
  return Object.entries(disk).flatMap(([name, bytes]) => {
    if (name.endsWith('.LST')) return JSON.parse(new TextDecoder().decode(bytes)).puzzles;
    return name.endsWith('.PUZ') ? puzzlesIn(bytes) : [];
  });
}

/** The squares of a puzzle on the session's disk that fits what its board shows. */
export function answerOf(session) {
  if (!decoded.has(session)) decoded.set(session, puzzlesOn(session.disk()));
  const view = session.view();
  const board = view.board.join('');
  const patternOf = (shown) =>
    new RegExp(`^${shown.replace(/[^\w *]/g, '\\$&').replace(/[_*]/g, '[A-ZÀ-ž]')}$`);
  const [whole, tight] = [patternOf(board), patternOf(closedUp(board))];
  const { squares, text } = decoded
    .get(session)
    .find(({ squares, text, category = '', clue = null }) => {
      if (category !== view.category || clue !== view.clue) return false;
      return squares ? whole.test(squares) : tight.test(closedUp(text));
    });
  const characters = [...closedUp(squares ?? text)];
  return board.replace(/\S/g, () => characters.shift());
}

export const plainly = (text) =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[ØŁĐ]/g, (letter) => STRUCK[letter]);

/** What must be typed to solve the board. */
export function missingLetters(session) {
  const answer = plainly(answerOf(session));
  return [...session.view().board.join('')]
    .map((shown, square) => ('_*'.includes(shown) ? answer[square] : ''))
    .join('');
}
