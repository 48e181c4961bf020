import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dateOf, dayNumberOf, FIRST_DAY } from '../../../engine/days.ts';
import { range } from '../../../engine/lists.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { addressOf } from '../address.ts';
import type { App } from '../app.ts';
import { loadGame, type LoadedGame } from '../catalogue.ts';
import { diaryOf, type Days } from './records.ts';
import { Tally } from './tally.tsx';
import { inWords, today } from './today.ts';

export async function pastDaysDialog(app: App, id: string): Promise<VNode> {
  const [game, diary] = await Promise.all([loadGame(id), diaryOf(app.store, id)]);
  return <PastDays app={app} game={game} days={diary.value.days} />;
}

const firstOfMonth = (date: string): string => `${date.slice(0, 8)}01`;

/** A month at a time, in weeks that begin on Monday. */
function PastDays({ app, game, days }: { app: App; game: LoadedGame; days: Days }): VNode {
  const now = today();
  const [month, setMonth] = useState(firstOfMonth(now));
  const start = dayNumberOf(month);
  const next = firstOfMonth(dateOf(start + 31));
  const blanks = (new Date(month).getUTCDay() + 6) % 7;
  const play = (daily: string): void => {
    app.closeDialog();
    app.attempt(() => app.navigation.open(addressOf({ game: game.card.id, daily })));
  };
  const dayButton = (date: string): VNode => {
    const day = days[date];
    const score = day?.score === undefined ? undefined : game.page.game.formatScore?.(day.score);
    const state = score ?? (day ? 'begun' : 'not played');
    return (
      <button
        key={date}
        class={score ? 'played' : ''}
        aria-label={`${inWords(date, { dateStyle: 'full' })}: ${state}`}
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
    <Dialog title="Past days" class="past-days" onClose={app.closeDialog}>
      <Tally days={days} game={game.page.game} />
      <div class="month">
        <button
          aria-label="Earlier month"
          disabled={month <= FIRST_DAY}
          onClick={() => setMonth(firstOfMonth(dateOf(start - 1)))}
        >
          ‹
        </button>
        <h3>{inWords(month, { month: 'long', year: 'numeric' })}</h3>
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
