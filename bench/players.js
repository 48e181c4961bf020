/** For each game, a way to make one ordinary move at whatever prompt is open. */

import { answerOf } from '../tests/games/wheel/answers.js';

const firstOf = (session, ids) => ids.some((id) => session.press(id));

export const PLAYERS = {
  fruit(session, move) {
    const whim = ['hold-1', 'coin-10p', 'hold-3', 'coin-pound', 'collect', 'start'][move % 6];
    firstOf(session, [whim, 'start', 'coin-10p', 'collect', 'refill']);
  },
  slot(session, move) {
    const step = ['bet-1', '2', '.', '5', 'Enter', 'bet-5'][move % 6];
    if (!session.press(step)) session.key(step);
  },
  wheel(session, move) {
    const { screen, board, called } = session.view();
    const letters = session
      .controls()
      .filter(({ id, enabled }) => enabled && id.startsWith('letter:') && !called.includes(id[7]));
    if (letters.length > 0) session.press(letters[move % letters.length].id);
    else if (screen === 'play' && board.join('').split('_').length < 6 && session.press('solve'))
      return;
    else if (
      !firstOf(session, [
        'continue',
        'release',
        'players-3',
        'ok',
        'same',
        'yes',
        move % 3 ? 'spin' : 'touch',
        'solve',
      ])
    ) {
      // A name, or a letter of a solution.
      if (!session.key('Enter')) session.key(answerOf(session)[board.join('').indexOf('*')]);
    }
  },
};
