/** The host's side of a room, which is its only authority. It has no socket and no clock of its own. */
import type { Options } from '../engine/options.ts';
import type { Run } from '../engine/run.ts';
import { MOST_PLAYERS } from '../games/wheel/toss-up/limits.ts';
import { readReport, REPORT_MS } from './protocol.ts';
import type { GuestMove, HostMessage, HostRefusal, Own, Report, Show, State } from './protocol.ts';
import { freeName, type Member, type Roster } from './roster.ts';
import type { Table } from './table.ts';
import { tossUpTable } from './toss-up-table.ts';
import { wheelTable } from './wheel-table.ts';

export const TABLES = { wheel: wheelTable, 'toss-up': tossUpTable } satisfies Record<string, Table>;

export type RoomGameId = keyof typeof TABLES;

/** A guest who has missed two reports is out of touch. */
const AWAY_MS = 2.5 * REPORT_MS.idle;
const VERSIONS_A_LOAD = 2 ** 32;

export interface HostPorts {
  send(guests: readonly string[], message: string): void;
  /** Has the relay disconnect a guest. */
  dismiss(guest: string): void;
  /** In milliseconds. */
  now(): number;
  /** The roster, or who is in touch, has changed. The roster must be stored before this returns. */
  changed(): void;
  wantsScreen?(guest: string, screen: Report['screen']): void;
}

export class RoomHost {
  private game: { run: Run; table: Table } | undefined;
  private version: number;
  private readonly heardAt = new Map<string, number>();
  /** What was last sent, and the same without its version. */
  private state = { message: '', content: '', version: 0 };
  private readonly owns = new Map<string, string>();
  private reported = '';

  constructor(
    readonly roster: Roster,
    private readonly ports: HostPorts,
  ) {
    this.version = ++roster.loads * VERSIONS_A_LOAD;
  }

  /** Seats the guests for a new game, and returns its options. */
  deal(game: RoomGameId, options: Options): Options {
    const dealt = TABLES[game].deal(options, this.roster.members);
    this.roster.takes += 1;
    return dealt;
  }

  /** The game that is on the television, if any is. An undo brings another run. */
  setRun(run: Run | undefined): void {
    if (run === this.game?.run) return;
    if (this.game) this.roster.takes += 1;
    this.game = run && { run, table: TABLES[run.game.id as RoomGameId] };
    this.publish();
  }

  isAway({ id }: Member): boolean {
    return this.ports.now() - (this.heardAt.get(id) ?? -Infinity) > AWAY_MS;
  }

  receive(id: string, json: string): void {
    const report = readReport(json);
    const member = report && this.memberFor(id, report);
    if (!member) return;
    this.heardAt.set(id, this.ports.now());
    for (const move of report.moves) this.play(member, move);
    const { version } = this.state;
    // Every report is answered, so that the guest knows that it arrived.
    this.owns.delete(id);
    this.publish();
    if (this.state.version === version && report.seen !== version)
      this.ports.send([id], this.state.message);
    this.ports.wantsScreen?.(id, report.screen);
  }

  /** The relay has seen a guest's connection end. */
  lose(id: string): void {
    this.heardAt.delete(id);
    this.ports.wantsScreen?.(id, 'no');
    this.publish();
  }

  lock(isLocked: boolean): void {
    this.roster.isLocked = isLocked;
    this.publish();
  }

  /** There is one judge at most, who has no seat. */
  place(id: string, place: number | 'judge' | null): void {
    for (const member of this.roster.members) {
      if (member.id === id) member.seat = place === 'judge' ? null : place;
      if (member.id === id || place === 'judge')
        member.isJudge = member.id === id && place === 'judge';
    }
    this.publish();
  }

  remove(id: string): void {
    this.roster.members = this.roster.members.filter((member) => member.id !== id);
    this.roster.removed.push(id);
    this.refuse(id, 'removed');
    this.lose(id);
  }

  close(): void {
    for (const { id } of this.roster.members) this.refuse(id, 'closed');
  }

  /** Tells each guest whatever has changed. To be called whenever the game moves on, and each second. */
  publish(): void {
    const { game, roster, ports } = this;
    game?.table.admit?.(game.run, roster.members);
    const show = this.show();
    // A move is never acknowledged until its number has been stored.
    const summary = JSON.stringify([roster, roster.members.map((member) => this.isAway(member))]);
    if (summary !== this.reported) {
      this.reported = summary;
      ports.changed();
    }
    this.publishState(show);
    for (const member of roster.members) this.publishOwn(member, show);
  }

  /** The names of the guests whose move it is, if all of them are out of touch. */
  waitingFor(show = this.show()): string[] {
    const movers = this.roster.members.filter((member) =>
      show?.movers.includes(this.seatOf(member, show) ?? -1),
    );
    return movers.every((member) => this.isAway(member)) ? movers.map(({ name }) => name) : [];
  }

  private publishState(show: Show | null): void {
    const { members } = this.roster;
    const guests = show ? [] : members.map(({ name }) => name);
    const content: Omit<State, 'version'> = {
      kind: 'state',
      show,
      guests,
      waitingFor: this.waitingFor(show),
    };
    const json = JSON.stringify(content);
    if (json === this.state.content) return;
    const version = ++this.version;
    this.state = { content: json, version, message: JSON.stringify({ ...content, version }) };
    if (members.length > 0)
      this.ports.send(
        members.map(({ id }) => id),
        this.state.message,
      );
  }

  private publishOwn(member: Member, show: Show | null): void {
    const { id, name, isJudge, done } = member;
    const isJudged = isJudge && this.game?.run.options.host === 'yes';
    const answer = (isJudged ? this.game?.run.answer() : undefined) ?? null;
    const seat = show && this.seatOf(member, show);
    const content: Omit<Own, 'version'> = { kind: 'own', name, seat, isJudge, answer, done };
    const json = JSON.stringify(content);
    if (json === this.owns.get(id)) return;
    this.owns.set(id, json);
    this.tell(id, { ...content, version: ++this.version });
  }

  private show(): Show | null {
    const show = this.game?.table.show(this.game.run);
    return show ? { ...show, turn: `${this.roster.takes}.${show.turn}` } : null;
  }

  private seatOf(member: Member, show: Show): number | null {
    return this.game?.table.seatOf(show, member) ?? null;
  }

  private play(member: Member, move: GuestMove): void {
    if (move.number <= member.done) return;
    member.done = move.number;
    const [{ game }, show] = [this, this.show()];
    if (game && show?.turn === move.turn)
      game.table.play(game.run, show, { ...member, seat: this.seatOf(member, show) }, move);
  }

  private memberFor(id: string, { name }: Report): Member | undefined {
    const { roster } = this;
    const known = roster.members.find((member) => member.id === id);
    if (known) return known;
    const isFull = roster.members.length >= MOST_PLAYERS;
    if (roster.removed.includes(id)) this.refuse(id, 'removed');
    else if (roster.isLocked || isFull) this.refuse(id, isFull ? 'room full' : 'locked');
    else {
      roster.members.push({
        id,
        name: freeName(name, roster),
        seat: null,
        isJudge: false,
        done: 0,
      });
      return roster.members.at(-1);
    }
    return undefined;
  }

  private refuse(id: string, reason: HostRefusal): void {
    this.tell(id, { kind: 'refusal', reason });
    this.ports.dismiss(id);
  }

  private tell(id: string, message: HostMessage): void {
    this.ports.send([id], JSON.stringify(message));
  }
}
