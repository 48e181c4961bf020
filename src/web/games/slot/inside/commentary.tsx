import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { listingFor } from '../../../../games/slot/listing.ts';
import type { Rules } from '../../../../games/slot/rules.ts';
import type { Workings } from '../../../../games/slot/workings.ts';
import { PARTS } from './parts.ts';
import { written } from './variables.tsx';
import type { Verdict } from './verdict.ts';

interface CommentaryProps {
  rules: Rules;
  workings: Workings;
  verdict: Verdict | undefined;
  isByHand: boolean;
}

/** Tells a screen reader of each line that is run by hand, and otherwise only of a lost win. */
export function Commentary({ rules, workings, verdict, isByHand }: CommentaryProps): VNode {
  const line = useMemo(() => lineInWords(rules, workings, verdict), [rules, workings.line]);
  return (
    <p class="unseen commentary" aria-live="polite">
      {isByHand ? line : verdict?.isUnfair && verdict.words}
    </p>
  );
}

function lineInWords(rules: Rules, { line, variables }: Workings, verdict?: Verdict): string {
  const text = listingFor(rules).find(({ number }) => number === line)?.text ?? '';
  const changed = Object.entries(variables).find(([name]) => text.includes(`LET ${name}=`));
  return [
    `${line} ${text.replace(/;.*[▀-▟].*/, ', block graphics')}.`,
    changed?.[1] !== undefined && `${changed[0]} is ${written(changed[1])}.`,
    line === 420 ? verdict?.words : PARTS[line],
  ]
    .filter(Boolean)
    .join(' ');
}
