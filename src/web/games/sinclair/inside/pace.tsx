import type { VNode } from 'preact';
import { Segments } from '../../../widgets/segments.tsx';
import type { InsideProps } from '../../inside.ts';

/** The least ticks for which a line stays lit. */
const PACES = [
  [0, 'Full speed'],
  [20, 'Slowly'],
  [Infinity, 'By hand'],
] as const;

export function Pace({ run, leastPause, player }: InsideProps): VNode {
  const isWaiting = run.endsAt === Infinity;
  return (
    <div class="pace">
      <Segments
        label="Run"
        choices={PACES}
        value={leastPause.value}
        onChoose={(ticks) => (leastPause.value = ticks)}
      />
      {leastPause.value === Infinity && (
        <button
          class="primary"
          aria-disabled={isWaiting || undefined}
          onClick={() => player.endPause()}
        >
          {isWaiting ? 'Your turn' : 'Next line'}
        </button>
      )}
    </div>
  );
}
