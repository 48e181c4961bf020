/** For each game, a way to make one ordinary move at whatever prompt is open. */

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
};
