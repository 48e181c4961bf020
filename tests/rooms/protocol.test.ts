/** A host and its guests, with no socket between them. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playThrough } from '../../src/engine/playback.ts';
import { undoing } from '../../src/engine/undo.ts';
import { atOnce } from '../../src/engine/work.ts';
import { replay } from '../../src/index.ts';
import { isMover, mayUse } from '../../src/rooms/protocol.ts';
import { seeds } from '../support/play.ts';
import { PUZZLES, Party } from './party.ts';

const WHEEL = { rules: 'friendly', rounds: 'all' };

/** What a guest's buttons would let it do. */
function choicesOf({ state, own }) {
  const show = state?.show;
  if (!show || !own) return [];
  const controls = show.controls
    .filter((control) => mayUse(show, own, control))
    .map(({ id }) => id);
  if (!isMover(show, own)) return controls;
  const right = PUZZLES.find(({ clue }) => clue === show.clue)?.text;
  const keys =
    show.typing.length > 0
      ? ['key:Q', 'key:Enter'].filter((key) => show.typing.includes(key.slice(4)))
      : [];
  return show.takesAnswers ? ['answer:wrong', `answer:${right}`] : [...controls, ...keys];
}

const events = fc.array(
  fc.tuple(
    fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom('deliver', 'deliver', 'deliver', 'move', 'wait') },
      { weight: 3, arbitrary: fc.constantFrom('drop', 'repeat', 'cheat') },
      { weight: 1, arbitrary: fc.constantFrom('reload guest', 'reload host', 'undo', 'join') },
    ),
    fc.nat(),
  ),
  { minLength: 200, maxLength: 500 },
);

describe.each([
  ['wheel', WHEEL],
  ['wheel', { rules: 'original', rounds: '1' }],
  ['toss-up', {}],
])('%s with %j', (game, options) => {
  test('over a bad network all come to agree, nothing hidden is sent, and no move is made twice', () => {
    let made = 0;
    fc.assert(
      fc.property(seeds, events, (seed, happenings) => {
        const party = new Party(['Ann', 'Bo', 'Cy']).start(game, options, `SEED${seed}`);
        party.onSend = (message) => expectNothingHidden(party, message);
        for (const [what, chance] of happenings) happen(party, what, chance);
        party.settle(12);

        const states = party.guests.map(({ state }) => state);
        const { board } = party.run.view();
        expect(states).toEqual(states.map(() => states[0]));
        expect([states[0].show.board, states[0].waitingFor]).toEqual([board, []]);
        expect(party.guests.map(({ pending, own }) => [pending, own.name])).toEqual(
          party.names.map((name) => [[], name]),
        );
        expect(new Set(party.made).size).toBe(party.made.length);
        expect(replay(party.run.recording()).view()).toEqual(party.run.view());
        made += party.made.length;
      }),
      // Shrinking hundreds of events would take many minutes.
      { numRuns: 8, endOnFailure: true },
    );
    expect(made).toBeGreaterThan(60);
  });
});

function happen(party, what, chance) {
  const { guests, post, run } = party;
  const [seat, place] = [chance % guests.length, chance % 3 === 0 ? chance % post.length : 0];
  if (what === 'deliver') for (const deliver of post.splice(place, 1 + (chance % 30))) deliver();
  else if (what === 'drop') post.splice(place, 1);
  else if (what === 'repeat' && post.length > 0) post.push(post[place]);
  else if (what === 'wait') party.wait(20 * (chance % 90));
  else if (what === 'reload guest') party.reloadGuest(seat);
  else if (what === 'reload host') party.reloadHost(playThrough(run.game, run.recording()));
  else if (what === 'undo') party.setRun(atOnce(undoing(run)) ?? run);
  else if (what === 'join') party.join(`Late ${guests.length}`);
  else if (what === 'cheat')
    guests[seat].move(['spin', 'timeout', 'release', 'end', 'join:X'][chance % 5]);
  else
    for (const guest of guests) {
      const choices = choicesOf(guest);
      if (choices.length > 0) guest.move(choices[chance % choices.length], chance % 60);
    }
}

/** Every puzzle is made of letters that no other has, in a word that nothing else could spell. */
function expectNothingHidden({ run }, message) {
  const { board, clue } = run.view();
  const dealt = run.dealt().asked.map(({ text }) => text);
  expect(message).not.toContain('SEED');
  for (const { text, clue: own } of PUZZLES) {
    if (!board?.join('').includes(text)) expect(message).not.toContain(text);
    if (!dealt.includes(text)) expect(message).not.toContain(own);
  }
  const { show } = JSON.parse(message);
  if (!show) return;
  expect([show.board, show.clue]).toEqual([board, clue]);
  const hidden = [...(PUZZLES.find((each) => each.clue === clue)?.text ?? '')].filter(
    (letter) => !board.join('').includes(letter),
  );
  expect(hidden.filter((letter) => message.includes(letter))).toEqual([]);
}

describe('taking turns', () => {
  const begun = (options = WHEEL, names = ['Ann', 'Bo']) => {
    const party = new Party(names).start('wheel', options);
    const { turn } = party.run.view();
    return { party, mover: party.guests[turn], other: party.guests[1 - turn] };
  };

  test('a move from the wrong seat, or pressed twice, is dropped, and fast typing is not', () => {
    const { party, mover, other } = begun();
    other.move('spin');
    mover.move('solve');
    mover.move('solve');
    party.settle();
    const keys = [...'THE QUICK BROWN FOX'].map((key) => `key:${key}`);
    for (const key of keys) mover.move(key);
    party.settle();
    expect(party.actions).toEqual(['solve', ...keys]);
  });

  test('a hold lasts as long as the phone says, however late it comes', () => {
    const { party, mover } = begun({ rules: 'original' });
    mover.move('touch', 17);
    party.run.advanceTo(party.run.tick + 40);
    party.settle();
    expect(party.run.moves.at(-1).slice(0, 2)).toEqual([17, 'release']);
  });

  test('a move that was made before an undo is not made after it', () => {
    const { party, mover } = begun();
    mover.move('solve');
    party.run.act('buy-vowel');
    party.setRun(atOnce(undoing(party.run)));
    expect(party.settle().actions).toEqual([]);
  });

  test('the host’s phone alone sees the answer, and alone judges', () => {
    const party = new Party(['Ann', 'Miss']);
    party.host.place(party.idOf(1), 'judge');
    const [ann, miss] = party.start('wheel', { ...WHEEL, host: 'yes' }).guests;
    expect([ann.own.answer, miss.own.answer]).toEqual([null, party.run.dealt().asked[0].text]);
    for (const [guest, action] of [
      [miss, 'spin'],
      [ann, 'solve'],
      [ann, 'right'],
      [miss, 'wrong'],
    ]) {
      guest.move(action);
      party.settle();
    }
    expect(party.actions).toEqual(['solve', 'wrong']);
  });

  test('more than six play in teams, and names that the ST cuts short are told apart', () => {
    const playersOf = (names) => begun(WHEEL, names).party.run.options.players;
    expect(playersOf(['Christopher', 'christopher', '李', 'Zoë'])).toBe(
      'CHRISTOP,CHRIST 2,GUEST 3,ZOE',
    );
    const { party } = begun(WHEEL, [...'ABCDEFGH']);
    expect(party.guests.map(({ own }) => own.seat)).toEqual([0, 1, 2, 3, 4, 5, 0, 1]);
  });

  test('everybody is told who is being waited for', () => {
    const { party, mover, other } = begun();
    party.host.lose(party.idOf(party.guests.indexOf(mover)));
    expect([party.settle().host.waitingFor(), other.state.waitingFor]).toEqual(
      Array(2).fill([mover.own.name]),
    );
    party.settle(6);
    expect(other.state.waitingFor).toEqual([]);
  });
});

describe('everyone at once', () => {
  test('answers given at once all count, and one for the last puzzle does not', () => {
    const party = new Party(Array.from({ length: 60 }, (_, seat) => `P${seat}`)).start('toss-up');
    party.settle(4);
    const [slow, ...others] = party.guests;
    const { text } = party.run.dealt().asked[0];
    for (const guest of others) guest.move(`answer:${text}`);
    party.settle();
    expect(party.run.view().players.filter(({ total }) => total === 1000)).toHaveLength(59);
    while (party.run.view().round === 1) party.run.act('continue');
    slow.move(`answer:${text}`);
    expect(party.settle().actions.at(-1)).toBe('continue');
    expect(party.join('One too many').settle().guests.at(-1).refusal).toBe('room full');
  });

  test('a locked room takes only those who were in it, and one who is removed leaves the screen', () => {
    const party = new Party(['Ann', 'Rude']).start('toss-up');
    party.host.lock(true);
    party.host.remove(party.idOf(1));
    party.reloadGuest(0).join('Stranger').settle();
    party.host.lock(false);
    party.reloadGuest(1).settle();
    expect(party.guests.map(({ refusal }) => refusal)).toEqual([undefined, 'removed', 'locked']);
    expect(party.guests[2].state).toBeUndefined();
    expect(party.run.view().players).toMatchObject([{ name: 'Ann' }, null]);
  });
});

test('a message that is not in the protocol changes nothing, on either side', () => {
  const party = new Party(['Ann']).start('wheel', WHEEL);
  const [guest] = party.guests;
  const snapshot = () => JSON.stringify([party.host.roster, party.actions, guest.state, guest.own]);
  const before = snapshot();
  const move = { number: 1e15, turn: guest.state.show.turn, action: 'touch' };
  const report = (changes) =>
    JSON.stringify({ name: 'A', seen: 0, moves: [], screen: 'no', ...changes });
  const nearly = fc.constantFrom(
    report({ moves: [{ ...move, held: 1e9 }] }),
    report({ moves: [{ ...move, held: -1 }] }),
    report({ moves: Array(9).fill(move) }),
    report({ name: { toString: 1 } }),
    '{"kind":"state","version":1e15}',
  );
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string(), nearly), (text) => {
      party.host.receive(party.idOf(0), text);
      guest.receive(text);
      expect(snapshot()).toBe(before);
    }),
    { numRuns: 200 },
  );
});
