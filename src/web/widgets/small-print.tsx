import type { VNode } from 'preact';

export function SmallPrint(): VNode {
  return (
    <p class="small-print">
      All money is pretend. Reels &amp; Wheels is not affiliated with the makers of the original
      programs and machines, or with the television show.
    </p>
  );
}
