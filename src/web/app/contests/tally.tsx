import type { VNode } from 'preact';
import type { Game } from '../../../engine/game.ts';
import './contests.css';
import { tallyOf, type Days } from './records.ts';
import { today } from './today.ts';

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
