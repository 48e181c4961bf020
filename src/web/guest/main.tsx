/** A guest's page. It is built apart from the site, and has no game in it. */
import { render, type VNode } from 'preact';
import { useEffect, useReducer, useState } from 'preact/hooks';
import '../widgets/base.css';
import '../widgets/widgets.css';
import { newSecret } from '../../rooms/connection.ts';
import { GuestConnection, type Ticket } from '../../rooms/guest-connection.ts';
import { REFUSALS } from '../../rooms/refusals.ts';
import './guest.css';
import { codeIn, JoinForm } from './join-form.tsx';
import { RoomView } from './room-view.tsx';
import { dropTicket, keepTicket, storedTickets } from './tickets.ts';

/** The same seat again, if this device has had one in that room, under that name if one is given. */
function ticketFor(code: string, name: string): Ticket | undefined {
  const known = storedTickets().find((each) => each.code === code && (!name || each.name === name));
  return known ?? (code && name ? { code, name, secret: newSecret() } : undefined);
}

function GuestPage({ query }: { query: URLSearchParams }): VNode {
  const code = codeIn(query.get('room') ?? '');
  const [ticket, setTicket] = useState(() => ticketFor(code, query.get('name')?.trim() ?? ''));
  const [line, setLine] = useState<GuestConnection>();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!ticket) return undefined;
    const opened = new GuestConnection(location.href, ticket, () => redraw(undefined));
    opened.connection.socket.on('admitted', () => keepTicket(ticket));
    setLine(opened);
    return () => opened.close();
  }, [ticket]);

  const { isFinal, refusal: relays } = line?.connection.status ?? {};
  const refusal = line?.guest.refusal ?? (isFinal ? relays : undefined);
  useEffect(() => {
    if (ticket && refusal === 'closed') dropTicket(ticket);
  }, [refusal]);
  const join = (typed: string, name: string): void => {
    // So that a reload comes back to the room.
    history.replaceState(null, '', `?room=${typed}`);
    setTicket(ticketFor(typed, name));
  };
  if (ticket && !refusal) return line ? <RoomView line={line} /> : <main class="guest" />;
  return (
    <JoinForm
      code={ticket?.code ?? code}
      name={(ticket ?? storedTickets()[0])?.name ?? ''}
      problem={refusal && REFUSALS[refusal]}
      onJoin={join}
    />
  );
}

const root = document.getElementById('page');
if (root) render(<GuestPage query={new URLSearchParams(location.search)} />, root);
