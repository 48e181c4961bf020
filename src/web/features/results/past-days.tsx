import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dateOf, dayNumberOf, FIRST_DAY } from '../../../engine/days.ts';
import { range } from '../../../engine/lists.ts';
import type { LoadedGame } from '../../games/card.ts';
import { loadGame } from '../../games/cards.ts';
import { queryOf } from '../../session/address.ts';
import { dateInWords, today } from '../../session/calendar.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { daysOf, type Days } from './daily-history.ts';
import { Tally } from './tally.tsx';

export async function openPastDays(host: Host, id: string): Promise<void> {
  const [game, days] = await Promise.all([loadGame(id), daysOf(host.store, id)]);
  host.openDialog(<PastDays host={host} game={game} days={days} />);
}

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** A month at a time, in weeks that begin on Monday. */
function PastDays({ host, game, days }: { host: Host; game: LoadedGame; days: Days }): VNode {
  const now = today();
  const [month, setMonth] = useState(firstOfMonth(now));
  const start = dayNumberOf(month);
  const next = firstOfMonth(dateOf(start + 31));
  const blanks = (new Date(month).getUTCDay() + 6) % 7;
  const play = (daily: string): void =>
    host.attempt(() => host.openAddress(queryOf({ game: game.card.id, daily })));
  const dayButton = (date: string): VNode => {
    const day = days[date];
    const score = day?.score === undefined ? undefined : game.module.game.formatScore?.(day.score);
    const state = score ?? (day ? 'begun' : 'not played');
    return (
      <button
        key={date}
        class={score ? 'played' : ''}
        aria-label={`${dateInWords(date, { dateStyle: 'full' })}: ${state}`}
        aria-current={date === now ? 'date' : undefined}
        disabled={date > now}
        onClick={() => play(date)}
      >
        {Number(date.slice(8))}
        <small>{score ?? (day && '…')}</small>
      </button>
    );
  };
  return (
    <Dialog title="Past days" class="past-days">
      <Tally days={days} game={game.module.game} />
      <div class="month">
        <button
          aria-label="Earlier month"
          disabled={month <= FIRST_DAY}
          onClick={() => setMonth(firstOfMonth(dateOf(start - 1)))}
        >
          ‹
        </button>
        <h3>{dateInWords(month, { month: 'long', year: 'numeric' })}</h3>
        <button aria-label="Later month" disabled={next > now} onClick={() => setMonth(next)}>
          ›
        </button>
      </div>
      <div class="calendar">
        {[...Array.from('MTWTFSS'), ...Array<string>(blanks).fill('')].map((initial, index) => (
          <span key={index} aria-hidden="true">
            {initial}
          </span>
        ))}
        {range(dayNumberOf(next) - start).map((index) => dayButton(dateOf(start + index)))}
      </div>
      <p class="small-print">
        Your first try counts. Only a day begun on its date adds to a streak.
      </p>
    </Dialog>
  );
}
