import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { leagueOf } from '../../../contests/league.ts';
import type { Game } from '../../../engine/game.ts';
import { findGame } from '../../games/cards.ts';
import { dailyContest, dateInWords, dayOf } from '../../session/calendar.ts';
import { playerOf } from '../../session/contest.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { TableProps } from './contest-table.tsx';
import { withOwnName } from './score-table.tsx';
import { tableAt, titleFor } from './tables.ts';

/** A week of one daily game. Each day's heading leads to its own table. */
export function League({ host, table, inbox, onOpen }: TableProps): VNode {
  const { store } = host;
  const [game, setGame] = useState<Game>();
  useEffect(() => host.attempt(async () => setGame(await findGame(table.game))), [table.game]);
  const scores = [...store.results.rows].flatMap(([key, { results }]) => {
    const { game: id, contest } = tableAt(key);
    const date = id === table.game && dayOf(contest);
    const named = date ? withOwnName(results, playerOf(store).value.name) : [];
    return named.map(({ finish: { name, score } }) => ({ date: date || '', name, score }));
  });
  const { dates, rows } = leagueOf(scores, dayOf(table.contest) ?? '');
  const played = dates.flatMap((date, day) =>
    rows.some((row) => row.scores[day] !== null) ? [{ date, day }] : [],
  );
  const shown = (score: number | null = null): string | undefined =>
    score === null ? '·' : game?.formatScore?.(score);
  const footer = <button onClick={() => onOpen()}>All results</button>;
  return (
    <Dialog title={titleFor(table)} class="results" footer={footer}>
      {inbox}
      <div class="league" role="region" aria-label="League table" tabIndex={0}>
        <table class="scores">
          <thead>
            <tr>
              <td />
              <th scope="col">Name</th>
              <th scope="col">Total</th>
              {played.map(({ date }) => (
                <th key={date} scope="col">
                  <button
                    class="link"
                    onClick={() => onOpen({ game: table.game, contest: dailyContest(date) })}
                  >
                    {dateInWords(date, { weekday: 'short' })}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ place, name, scores: byDay, total }) => (
              <tr key={name}>
                <td>{place}</td>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>
                  <strong>{shown(total)}</strong>
                </td>
                {played.map(({ day }) => (
                  <td key={day}>{shown(byDay[day])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="small-print">
        The first result for a day under each name counts. Press a day to watch, rename or remove
        its games.
      </p>
    </Dialog>
  );
}
