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

/** The squares of a puzzle on the session's disk that fits what its board shows. */
export function answerOf(session) {
  if (!decoded.has(session)) {
    const files = Object.entries(session.disk()).filter(([name]) => name.endsWith('.PUZ'));
    decoded.set(
      session,
      files.flatMap(([, bytes]) => puzzlesIn(bytes)),
    );
  }
  const { board, category } = session.view();
  const pattern = new RegExp(
    board
      .join('')
      .replace(/[^\w *]/g, '\\$&')
      .replace(/[_*]/g, '[A-Z]'),
  );
  return decoded
    .get(session)
    .find((puzzle) => puzzle.category === category && pattern.test(puzzle.squares)).squares;
}

/** What must be typed to solve the board. */
export function missingLetters(session) {
  const answer = answerOf(session);
  return [...session.view().board.join('')]
    .map((shown, square) => ('_*'.includes(shown) ? answer[square] : ''))
    .join('');
}
