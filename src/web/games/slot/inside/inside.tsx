import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { SlotView } from '../../../../games/slot/game.ts';
import { LINES, rulesIn } from '../../../../games/slot/listing.ts';
import type { Rules } from '../../../../games/slot/rules.ts';
import { slotTape } from '../../../../games/slot/tape.ts';
import type { Workings } from '../../../../machines/sinclair/workings.ts';
import { download } from '../../../widgets/download.ts';
import type { InsideProps } from '../../inside.ts';
import { Commentary } from '../../sinclair/inside/commentary.tsx';
import { editLine } from '../../sinclair/inside/edit-line.ts';
import { Listing } from '../../sinclair/inside/listing.tsx';
import { Pace } from '../../sinclair/inside/pace.tsx';
import { Variables } from '../../sinclair/inside/variables.tsx';
import { mendIt } from '../mend-it.ts';
import { glossesOf, MEANINGS } from './glosses.tsx';
import { verdictOf } from './verdict.ts';

/** Until line 420 has a spin to judge. */
const HINTS: Record<Rules, string> = {
  original:
    'We rebuilt this listing from a description. Watch line 420: it has the original’s bug.',
  fixed: 'We rebuilt this listing from a description. Line 420 is mended, so every win is paid.',
};
const CHANGED = 'Line 420 is no longer ours. The program is yours to change.';

export function SlotInside(props: InsideProps): VNode {
  const { run, host, leastPause } = props;
  const [workings, view] = [run.workings() as Workings, run.view() as SlotView];
  const { lines, line, variables } = workings;
  const rules = rulesIn(lines);
  const verdict = rules && verdictOf(view, rules);
  const glosses = useMemo(() => glossesOf(lines, verdict), [lines, verdict?.words]);
  // While the program waits, line 420 is more to the point than INPUT.
  const isFollowing = view.waiting === null || !(verdict?.isUnfair ?? view.waiting === 'command');
  return (
    <div class="program">
      <Listing
        {...{ lines, glosses }}
        lit={line}
        followed={isFollowing ? line : LINES.faulty}
        onEdit={run.options.machine === 'zx81' ? undefined : editLine(props)}
      />
      <Variables values={variables} meanings={rules && MEANINGS} />
      <p class={verdict?.isUnfair ? 'verdict unfair' : 'verdict'}>
        {verdict?.words ?? (rules ? HINTS[rules] : CHANGED)}
      </p>
      <Pace {...props} />
      <div class="actions">
        <button
          class={verdict?.isUnfair ? 'primary' : undefined}
          disabled={rules !== 'original'}
          onClick={({ detail }) => detail < 2 && host.attempt(() => mendIt(host))}
        >
          Mend it
        </button>
        <button
          onClick={({ detail }) =>
            detail < 2 &&
            download(`slot-reconstruction${rules === 'fixed' ? '-fixed' : ''}.tap`, [
              slotTape(lines),
            ])
          }
        >
          Save as tape
        </button>
      </div>
      <Commentary
        workings={workings}
        isByHand={leastPause.value === Infinity}
        aboutLine={line === LINES.faulty ? verdict?.words : glosses[line ?? 0]?.heading}
        otherwise={verdict?.isUnfair ? verdict.words : undefined}
      />
    </div>
  );
}
