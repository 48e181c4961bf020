/** Everyone at once. A guest's seat is the one that has their name. */
import { InputError } from '../engine/errors.ts';
import type { Run } from '../engine/run.ts';
import { offers } from '../engine/script.ts';
import { dollars } from '../games/wheel/rules.ts';
import type { ShownPlayer, TossUpView } from '../games/wheel/toss-up/view.ts';
import type { Table } from './table.ts';

const ANSWER = 'answer:';

export const tossUpTable: Table = {
  deal({ file }, members) {
    if (members.length === 0) throw new InputError('Wait for a guest to join.');
    for (const member of members) member.isJudge = false;
    return { file };
  },

  admit(run, members) {
    const { players, screen } = run.view() as TossUpView;
    const [seated, invited] = [players, members].map(
      (all) => new Set(all.map((each) => each?.name)),
    );
    // The last screen and its table keep whoever has played.
    if (screen === 'over') return;
    players.forEach((player, seat) => {
      if (player && !invited?.has(player.name)) attempt(run, `leave:${seat}`);
    });
    for (const { name } of members) if (!seated?.has(name)) attempt(run, `join:${name}`);
  },

  show(run) {
    const view = run.view() as TossUpView;
    const { screen, round, rounds, board, category, clue } = view;
    const players = view.players.flatMap((player, seat) => (player ? [{ ...player, seat }] : []));
    const thinking = players.filter(({ standing }) => standing === 'thinking');
    return {
      turn: String(round),
      heading: round > 0 && screen !== 'over' ? `Puzzle ${round} of ${rounds}` : '',
      message: messageOf(view),
      board,
      category,
      clue,
      input: null,
      players: players
        .toSorted((a, b) => b.total - a.total)
        .map((player) => {
          const { seat, name, total } = player;
          return {
            seat,
            name,
            score: dollars(total),
            note: screen === 'over' ? '' : noteOf(player),
          };
        }),
      movers: screen === 'play' ? thinking.map(({ seat }) => seat) : [],
      controls: [],
      typing: [],
      takesAnswers: screen !== 'over',
    };
  },

  seatOf: ({ players }, { name }) => players.find((player) => player.name === name)?.seat ?? null,

  play(run, _, { seat }, { action }) {
    if (seat !== null && action.startsWith(ANSWER))
      attempt(run, `${ANSWER}${seat}:${action.slice(ANSWER.length)}`);
  },
};

function attempt(run: Run, action: string): void {
  if (run.prompt && offers(run.prompt, action)) run.act(action);
}

function messageOf({ screen, prize }: TossUpView): string {
  return {
    waiting: 'Get ready!',
    play: `Worth ${dollars(prize ?? 0)}`,
    answer: 'That was the answer.',
    standings: 'Standings',
    over: 'Final standings',
  }[screen];
}

function noteOf({ standing, roundScore }: ShownPlayer): string {
  return {
    thinking: '',
    right: `Right! +${dollars(roundScore)}`,
    'sitting out': 'Wrong. Wait a moment…',
  }[standing];
}
