/** A guest's side of a room. It has no socket and no clock of its own. */
import { LONGEST_HOLD, MOST_MOVES_A_REPORT, readHostMessage, REPORT_MS } from './protocol.ts';
import type { GuestMove, HostRefusal, Own, Report, State } from './protocol.ts';

export interface GuestPorts {
  send(report: string): void;
  /** In milliseconds. Moves are numbered from it, so that they go on rising after a reload. */
  now(): number;
  changed(): void;
}

export class RoomGuest {
  state: State | undefined;
  own: Own | undefined;
  refusal: HostRefusal | undefined;
  /** The moves that the host has not yet acknowledged. */
  pending: readonly GuestMove[] = [];

  private screen: Report['screen'] = 'no';
  private lastNumber: number;
  private reportedAt = -Infinity;
  private isAwaitingReply = false;

  constructor(
    private readonly name: string,
    private readonly ports: GuestPorts,
  ) {
    this.lastNumber = ports.now();
  }

  /** Moves that are made while a report is on its way go together in the next. */
  move(action: string, held?: number): void {
    const turn = this.state?.show?.turn;
    if (turn === undefined) return;
    const hold = held === undefined ? {} : { held: Math.min(held, LONGEST_HOLD) };
    this.pending = [...this.pending, { number: ++this.lastNumber, turn, action, ...hold }];
    if (this.pending.length === 1) this.report();
    this.ports.changed();
  }

  /** 'from the start' asks for a whole picture, and 'yes' for the changes to it. */
  wantScreen(screen: Report['screen']): void {
    const isNews = screen !== this.screen && screen !== 'yes';
    this.screen = screen;
    if (isNews) this.report();
  }

  /** For when it or the host has just connected. */
  greet(): void {
    if (this.screen === 'yes') this.screen = 'from the start';
    this.report();
  }

  /** To be called a few times a second. */
  tick(): void {
    const isWaiting = this.isAwaitingReply || this.pending.length > 0;
    if (this.ports.now() - this.reportedAt >= REPORT_MS[isWaiting ? 'waiting' : 'idle'])
      this.report();
  }

  receive(json: string): void {
    const message = readHostMessage(json);
    if (!message) return;
    if (message.kind === 'refusal') this.refusal = message.reason;
    else if (message.kind === 'own') this.acknowledge(message);
    else if (message.version > (this.state?.version ?? 0)) this.state = message;
    this.ports.changed();
  }

  private acknowledge(own: Own): void {
    if (own.version < (this.own?.version ?? 0)) return;
    const waited = this.pending.length;
    [this.own, this.isAwaitingReply] = [own, false];
    this.lastNumber = Math.max(this.lastNumber, own.done);
    this.pending = this.pending.filter(({ number }) => number > own.done);
    if (this.pending.length > 0 && this.pending.length < waited) this.report();
  }

  private report(): void {
    if (this.refusal) return;
    const { name, screen, state, pending, ports } = this;
    const moves = pending.slice(0, MOST_MOVES_A_REPORT);
    const report: Report = { name, seen: state?.version ?? 0, moves, screen };
    [this.reportedAt, this.isAwaitingReply] = [ports.now(), true];
    ports.send(JSON.stringify(report));
  }
}
