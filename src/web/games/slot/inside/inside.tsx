import type { VNode } from 'preact';
import type { SlotView } from '../../../../games/slot/game.ts';
import type { SlotOptions } from '../../../../games/slot/program.ts';
import type { Rules } from '../../../../games/slot/rules.ts';
import { slotTape } from '../../../../games/slot/tape.ts';
import type { Workings } from '../../../../games/slot/workings.ts';
import { download } from '../../../widgets/download.ts';
import { Segments } from '../../../widgets/segments.tsx';
import type { InsideProps } from '../../inside.ts';
import { mendLine } from '../same-luck.ts';
import { Commentary } from './commentary.tsx';
import './inside.css';
import { Listing } from './listing.tsx';
import { Variables } from './variables.tsx';
import { verdictOf } from './verdict.ts';

/** The least ticks for which a line stays lit. */
const PACES = [
  [0, 'Full speed'],
  [20, 'Slowly'],
  [Infinity, 'By hand'],
] as const;

/** Until line 420 has a spin to judge. */
const HINTS: Record<Rules, string> = {
  original:
    'We rebuilt this listing from a description. Watch line 420: it has the original’s bug.',
  fixed: 'We rebuilt this listing from a description. Line 420 is mended, so every win is paid.',
};

export function Inside({ run, host, leastPause, endPause }: InsideProps): VNode {
  const { rules } = run.options as SlotOptions;
  const workings = run.workings() as Workings;
  const verdict = verdictOf(run.view() as SlotView, workings.line);
  const isByHand = leastPause.value === Infinity;
  return (
    <div class="slot-inside">
      <Listing rules={rules} lit={workings.line} verdict={verdict} />
      <Variables values={workings.variables} line={workings.line} />
      <p class={verdict?.isUnfair ? 'verdict unfair' : 'verdict'}>
        {verdict?.words ?? HINTS[rules]}
      </p>
      <div class="pace">
        <Segments
          label="Run"
          choices={PACES}
          value={leastPause.value}
          onChoose={(ticks) => (leastPause.value = ticks)}
        />
        {isByHand && (
          <button class="primary" aria-disabled={run.prompt ? true : undefined} onClick={endPause}>
            {run.prompt ? 'Bet first' : 'Next line'}
          </button>
        )}
      </div>
      <div class="actions">
        <button
          class={verdict?.isUnfair ? 'primary' : undefined}
          disabled={rules === 'fixed'}
          onClick={({ detail }) => detail < 2 && void mendLine(host)}
        >
          Same luck, line mended
        </button>
        <button onClick={(event) => event.detail < 2 && saveTape(rules)}>Save as tape</button>
      </div>
      <Commentary rules={rules} workings={workings} verdict={verdict} isByHand={isByHand} />
    </div>
  );
}

function saveTape(rules: Rules): void {
  download(`slot-reconstruction${rules === 'fixed' ? '-fixed' : ''}.tap`, [slotTape(rules)]);
}
