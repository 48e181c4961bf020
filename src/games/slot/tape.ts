import { encodeLines, type BasicLine } from '../../machines/sinclair/basic/program.ts';
import { programFile, writeTape } from '../../machines/sinclair/tape.ts';
import { LINES } from './listing.ts';

/** What line 720 would save. */
export function slotTape(lines: readonly BasicLine[]): Uint8Array {
  return writeTape([programFile('SLOT', encodeLines(lines), '', LINES.start)]);
}
