import { Run } from '../../src/engine/run.ts';
import { findGame } from '../../src/games/find.ts';
import { RoomGuest } from '../../src/rooms/guest.ts';
import { RoomHost } from '../../src/rooms/host.ts';
import { emptyRoster } from '../../src/rooms/roster.ts';
import { listOf } from '../games/wheel/files.ts';

/** Their letters are in no message for any other reason. */
export const PUZZLES = ['ÑÁÇÈ', 'ŽÍŘÖ', 'ĞÚŠÂ', 'ŤÉĎÔ', 'ŃÜŚÀ', 'ŹÓĆÎ'].map((text, index) => ({
  text,
  clue: `Clue ${index}`,
}));

/** A room whose messages wait in `post` until a test delivers them. */
export class Party {
  now = 1_800_000_000_000;
  post = [];
  names = [];
  guests = [];
  /** The guest and the number of each move that changed the game. */
  made = [];
  onSend = () => undefined;
  stored = JSON.stringify(emptyRoster());

  constructor(names) {
    this.reloadHost();
    for (const name of names) this.join(name);
    this.settle();
  }

  get actions() {
    return this.run.moves.map(([, action]) => action);
  }

  idOf(index) {
    return `guest ${index}`;
  }

  join(name) {
    return this.reloadGuest(this.names.push(name) - 1);
  }

  /** A reload takes time. */
  reloadGuest(index) {
    this.now += 100;
    this.guests[index] = new RoomGuest(this.names[index], {
      send: (report) => this.post.push(() => this.hear(index, report)),
      now: () => this.now,
      changed: () => undefined,
    });
    this.guests[index].greet();
    return this;
  }

  reloadHost(run) {
    const roster = JSON.parse(this.stored);
    this.host = new RoomHost(roster, {
      send: (ids, message) => {
        this.onSend(message);
        for (const id of ids) this.post.push(() => this.guests[id.split(' ')[1]].receive(message));
      },
      dismiss: () => undefined,
      now: () => this.now,
      changed: () => (this.stored = JSON.stringify(roster)),
    });
    this.setRun(run);
  }

  setRun(run) {
    this.run = run;
    this.host.setRun(run);
  }

  start(game, options = {}, seed = 'demo') {
    const dealt = this.host.deal(game, { ...options, file: 'TEST.LST' });
    this.setRun(
      new Run(findGame(game), { seed, options: dealt, disk: { 'TEST.LST': listOf(PUZZLES) } }),
    );
    return this.settle();
  }

  wait(ms) {
    this.now += ms;
    this.run?.advanceTo(this.run.tick + ms / 20);
    this.host.publish();
    for (const guest of this.guests) guest.tick();
  }

  /** Delivers everything, at once and for some seconds more. */
  settle(seconds = 0) {
    while (this.post.length > 0) this.post.shift()();
    if (seconds === 0) return this;
    this.wait(1000);
    return this.settle(seconds - 1);
  }

  /** A move at a time, to see which of them are made. */
  hear(index, json) {
    const report = JSON.parse(json);
    this.host.receive(this.idOf(index), JSON.stringify({ ...report, moves: [] }));
    for (const move of report.moves) {
      const before = this.run.moves.length;
      this.host.receive(this.idOf(index), JSON.stringify({ ...report, moves: [move] }));
      if (this.run.moves.length > before) this.made.push(`${index} ${move.number}`);
    }
  }
}
