import type { VNode } from 'preact';
import { dateOf, dayNumberOf } from '../../../engine/days.ts';
import type { Game } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import './results.css';
import { dateInWords, today } from '../../session/calendar.ts';
import { tallyOf, type Days } from './daily-history.ts';

const CHART_DAYS = 14;

export function Tally({ days, game }: { days: Days; game: Game }): VNode {
  const { played, streak, best } = tallyOf(days, today());
  const figures = { 'Days played': played, Streak: streak, Best: game.formatScore?.(best) };
  return (
    <>
      <dl class="tally">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {played > 1 && <Chart days={days} game={game} />}
    </>
  );
}

/** The last fortnight, with a gap for a day that was not played. */
function Chart({ days, game }: { days: Days; game: Game }): VNode {
  const last = dayNumberOf(today());
  const dates = range(CHART_DAYS).map((index) => dateOf(last - CHART_DAYS + 1 + index));
  const best = Math.max(1, ...dates.map((date) => days[date]?.score ?? 0));
  return (
    <div class="chart" role="list" aria-label="Your last two weeks">
      {dates.map((date) => {
        const score = days[date]?.score;
        const shown = score === undefined ? 'not played' : game.formatScore?.(score);
        const label = `${dateInWords(date, { day: 'numeric', month: 'long' })}: ${shown}`;
        return (
          <div key={date} role="listitem" title={label} aria-label={label}>
            {score !== undefined && <i style={{ height: `${(48 * score) / best}px` }} />}
            <small aria-hidden="true">{dateInWords(date, { weekday: 'narrow' })}</small>
          </div>
        );
      })}
    </div>
  );
}
