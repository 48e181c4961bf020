import { tapeOf } from '../../machines/sinclair/tape.ts';
import { listingFor } from './listing.ts';
import type { Rules } from './rules.ts';

/** What line 720 would save. */
export function slotTape(rules: Rules): Uint8Array {
  return tapeOf('SLOT', listingFor(rules), 730);
}
