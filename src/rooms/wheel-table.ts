/** Taking turns at Wheel, with a seat or a team for each device. */
import { RELEASE, typedKey, type Control as GameControl } from '../engine/controls.ts';
import { InputError } from '../engine/errors.ts';
import { range } from '../engine/lists.ts';
import type { Run } from '../engine/run.ts';
import { namesOnSt } from '../games/wheel/options.ts';
import { dollars, MOST_PLAYERS, MOST_TEAMS } from '../games/wheel/rules.ts';
import type { WheelView } from '../games/wheel/view.ts';
import { isMover, mayUse, type Control, type Show } from './protocol.ts';
import type { Table } from './table.ts';

const JUDGES = ['right', 'wrong', 'reveal', 'end'];
const ANYBODYS = ['continue', 'cancel'];

export const wheelTable: Table = {
  deal(options, members) {
    for (const member of members) member.isJudge &&= options.host === 'yes';
    const players = members.filter(({ isJudge }) => !isJudge);
    if (players.length === 0) throw new InputError('Wait for a guest who will play.');
    const hasRivals = (options.rivals ?? 'none') !== 'none';
    const most = options.lives ? 1 : hasRivals ? MOST_PLAYERS - 1 : MOST_TEAMS;
    const teams = players.length > most ? range(most).map((seat) => `TEAM ${seat + 1}`) : undefined;
    const names =
      options.players?.split(',') ?? teams ?? namesOnSt(players.map(({ name }) => name));
    for (const member of members)
      member.seat = member.isJudge ? null : players.indexOf(member) % names.length;
    return { ...options, start: 'wheel', players: names.join() };
  },

  show(run) {
    const view = run.view() as WheelView;
    const { players, turn, round, alert, message, board, category, clue } = view;
    // The other screens are the host's, and may name the host's files.
    const prompt = players ? run.prompt : undefined;
    const isShared = ({ id }: GameControl): boolean =>
      id !== RELEASE && (view.screen !== 'standings' || id === 'continue');
    const people = run.options.players?.split(',').length ?? 0;
    return {
      // Typing does not end a turn, or a fast typist's later keys would be stale.
      turn: String(run.moves.findLastIndex(([, action]) => typedKey(action) === undefined)),
      heading: headingOf(view),
      message: players ? (alert ?? message) : 'The host is at the ST.',
      board: players && board,
      category: players && category,
      clue: players && clue,
      input: players && view.input,
      players: (players ?? []).map(({ name, total, roundScore, freeSpins }, seat) => ({
        seat,
        name,
        score: dollars(round === null ? total : roundScore),
        note: round === null ? '' : `${dollars(total)} banked${' ★'.repeat(freeSpins)}`,
      })),
      // After a rival's round, anybody may go on.
      movers: turn === null ? [] : turn >= people && prompt ? range(people) : [turn],
      controls: prompt?.controls.filter(isShared).map(controlOf) ?? [],
      typing: [...(prompt?.typing ?? [])],
      takesAnswers: false,
    };
  },

  seatOf: (_, { seat }) => seat,

  play(run, show, role, { action, held = 0 }) {
    const key = typedKey(action);
    const control = show.controls.find(({ id }) => id === action);
    const isAllowed = control
      ? mayUse(show, role, control)
      : key !== undefined && isMover(show, role) && show.typing.includes(key);
    if (!isAllowed) return;
    run.act(action);
    if (control?.isHeld) letGo(run, held);
  },
};

/** The hold was timed on the phone, so the network's delay is no part of it. */
function letGo(run: Run, held: number): void {
  run.advanceTo(run.tick + held);
  run.act(RELEASE);
}

function controlOf(control: GameControl): Control {
  const { id, label, cap = label, enabled, keys, group, marked, gesture } = control;
  const of = JUDGES.includes(id) ? 'judge' : ANYBODYS.includes(id) ? 'either' : undefined;
  const isHeld = gesture === 'hold' || undefined;
  return { id, label: cap, enabled, keys: [...keys], group, marked, isHeld, of };
}

function headingOf({ round, countdown, lives }: WheelView): Show['heading'] {
  const name =
    round === 'bonus'
      ? 'Bonus round'
      : round === 'tiebreaker'
        ? 'Tiebreaker'
        : round && `Round ${round}`;
  const parts = [name, countdown !== null && `${countdown} s`, lives !== null && `Lives: ${lives}`];
  return parts.filter(Boolean).join(' · ');
}
