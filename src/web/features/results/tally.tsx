import type { VNode } from 'preact';
import type { Game } from '../../../engine/game.ts';
import './results.css';
import { today } from '../../session/calendar.ts';
import { tallyOf, type Days } from './daily-history.ts';

export function Tally({ days, game }: { days: Days; game: Game }): VNode {
  const { played, streak, best } = tallyOf(days, today());
  const figures = { 'Days played': played, Streak: streak, Best: game.formatScore?.(best) };
  return (
    <dl class="tally">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
