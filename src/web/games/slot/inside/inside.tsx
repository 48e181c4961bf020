import type { VNode } from 'preact';
import type { SlotView } from '../../../../games/slot/game.ts';
import type { InsideProps } from '../../card.ts';

export function Inside({ run }: InsideProps): VNode {
  const { money, bet, reels } = run.view() as SlotView;
  const [x, y, z] = reels;
  return (
    <ul>
      {Object.entries({ M: money, B: bet, X: x, Y: y, Z: z }).map(([name, value]) => (
        <li key={name}>
          {name} = {value ?? '?'}
        </li>
      ))}
    </ul>
  );
}
