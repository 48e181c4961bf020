import type { VNode } from 'preact';
import { encode } from 'uqr';

/** A longer text has squares too small for a phone to read from a screen. */
export const LONGEST_QR_TEXT = 2000;

export function QrCode({ label, text }: { label: string; text: string }): VNode {
  const { size, data } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path.join('')} shape-rendering="crispEdges" />
    </svg>
  );
}
