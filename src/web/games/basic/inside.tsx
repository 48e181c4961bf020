import type { VNode } from 'preact';
import type { Workings } from '../../../machines/sinclair/workings.ts';
import type { InsideProps } from '../inside.ts';
import { Commentary } from '../sinclair/inside/commentary.tsx';
import { editLine } from '../sinclair/inside/edit-line.ts';
import { Listing } from '../sinclair/inside/listing.tsx';
import { Pace } from '../sinclair/inside/pace.tsx';
import { Variables } from '../sinclair/inside/variables.tsx';

export function BasicInside(props: InsideProps): VNode {
  const workings = props.run.workings() as Workings;
  return (
    <div class="program">
      <Listing lines={workings.lines} lit={workings.line} onEdit={editLine(props)} />
      <Variables values={workings.variables} />
      <Pace {...props} />
      <Commentary workings={workings} isByHand={props.leastPause.value === Infinity} />
    </div>
  );
}
