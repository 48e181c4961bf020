import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GuestConnection } from '../../rooms/guest-connection.ts';
import { isMover, type Own, type Show } from '../../rooms/protocol.ts';
import { REFUSALS } from '../../rooms/refusals.ts';
import { AnswerBox } from './answer-box.tsx';
import { Board } from './board.tsx';
import { Controls } from './controls.tsx';

type FarScreen = ComponentType<{ line: GuestConnection }>;

export function RoomView({ line }: { line: GuestConnection }): VNode {
  const { guest, ticket } = line;
  const { state, own } = guest;
  const show = state?.show;
  const [far, setFar] = useState<{ Screen: FarScreen }>();
  const [hasFailed, setFailed] = useState(false);
  const toggleScreen = async (): Promise<void> => {
    const module = far ? undefined : await import('./far-screen.tsx').catch(() => null);
    setFailed(module === null);
    setFar(module ? { Screen: module.FarScreen } : undefined);
  };
  const trouble = troubleOf(line);
  const isOwnTurn = !trouble && !!show && !!own && isMover(show, own);
  return (
    <main class="guest" data-turn={isOwnTurn || undefined}>
      <header>
        <h1>
          <bdi>{own?.name ?? ticket.name}</bdi> <small>Room {ticket.code}</small>
        </h1>
        <button aria-pressed={!!far} onClick={() => void toggleScreen()}>
          Show the screen
        </button>
      </header>
      {hasFailed && (
        <p role="alert">The screen could not be fetched. Reload the page, and try again.</p>
      )}
      <section class="puzzle">
        {far && <far.Screen line={line} />}
        {show && <Board show={show} isUnseen={!!far} />}
      </section>
      <section class="play">
        <p class="status" role="status">
          {trouble ??
            (show && own ? statusOf(show, own) : 'You’re in. The host will start the game.')}
        </p>
        {own?.answer && (
          <p class="secret">
            Only you see the answer: <strong>{own.answer}</strong>
          </p>
        )}
        {show?.takesAnswers && <AnswerBox guest={guest} turn={show.turn} isOpen={isOwnTurn} />}
        {show && own && <Controls guest={guest} show={show} own={own} isLive={!trouble} />}
        {show ? (
          <Scores show={show} seat={own?.seat} />
        ) : (
          <ul class="names" aria-label="Guests">
            {state?.guests.map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        )}
      </section>
    </main>
  );
}

function Scores({ show, seat }: { show: Show; seat: Own['seat'] | undefined }): VNode {
  return (
    <table class="scores" aria-label="Scores">
      <tbody>
        {show.players.map((player) => (
          <tr key={player.seat} aria-current={player.seat === seat}>
            <th scope="row">{player.name}</th>
            <td class="small-print">{player.note}</td>
            <td>{player.score}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Whatever keeps this guest from playing, other than the game. */
function troubleOf({ connection, guest, isHostPresent }: GuestConnection): string | undefined {
  const { isOpen, refusal } = connection.status;
  if (refusal === 'no such room' || (isOpen && !isHostPresent))
    return 'Waiting for the host to come back…';
  if (refusal) return REFUSALS[refusal];
  if (!guest.state || !guest.own) return 'Joining…';
  if (!isOpen) return 'The connection has dropped. Reconnecting…';
  const away = guest.state.waitingFor.filter((name) => name !== guest.own?.name);
  return away.length > 0 && !guest.own.isJudge
    ? `Waiting for ${away.join(', ')} to come back…`
    : undefined;
}

function statusOf(show: Show, own: Own): string {
  const { message, movers, players, takesAnswers } = show;
  const mover = players.find(({ seat }) => seat === movers[0]);
  if (takesAnswers)
    return (
      (show.board && !isMover(show, own) && players.find(({ seat }) => seat === own.seat)?.note) ||
      message
    );
  if (!mover) return message;
  if (isMover(show, own)) return `Your turn\n${message}`;
  const role = own.seat === null && !own.isJudge ? ' (you are watching)' : '';
  return `${mover.name}’s turn${role}\n${message}`;
}
