import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

export const A_PAGE = 24;

export interface Pages {
  first: number;
  /** One past the last that is shown. */
  end: number;
  turner: VNode | undefined;
  turnTo: (index: number) => void;
}

/** A long list, a page at a time. */
export function usePages(count: number): Pages {
  const [wanted, turnTo] = useState(0);
  const within = Math.max(0, Math.min(wanted, count - 1));
  const first = within - (within % A_PAGE);
  const end = Math.min(first + A_PAGE, count);
  const turner = (
    <div class="row">
      <button disabled={first === 0} onClick={() => turnTo(first - A_PAGE)}>
        Earlier
      </button>
      <span>
        {first + 1}–{end} of {count.toLocaleString('en-GB')}
      </span>
      <button disabled={end === count} onClick={() => turnTo(end)}>
        Later
      </button>
    </div>
  );
  return { first, end, turner: count > A_PAGE ? turner : undefined, turnTo };
}
