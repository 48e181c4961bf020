/** A seat is kept for its tab, and for the device too, in case the code is scanned again. */
import * as v from 'valibot';
import type { Ticket } from '../../rooms/guest-connection.ts';
import { storedIn, storeIn } from '../widgets/web-storage.ts';

const KEY = 'reels-and-wheels tickets';
const MOST_KEPT = 8;
const AREAS = ['sessionStorage', 'localStorage'] as const;

const Tickets = v.array(
  v.object({
    code: v.string(),
    name: v.string(),
    secret: v.string(),
    room: v.optional(v.string()),
  }),
);

/** The latest first. */
export function storedTickets(): Ticket[] {
  return AREAS.flatMap((area) => storedIn(area, KEY, Tickets) ?? []);
}

export function keepTicket(ticket: Ticket): void {
  change(ticket, (others) => [ticket, ...others].slice(0, MOST_KEPT));
}

export function dropTicket(ticket: Ticket): void {
  change(ticket, (others) => others);
}

function change({ secret }: Ticket, from: (others: Ticket[]) => Ticket[]): void {
  for (const area of AREAS) {
    const others = storedIn(area, KEY, Tickets)?.filter((each) => each.secret !== secret);
    storeIn(area, KEY, from(others ?? []));
  }
}
