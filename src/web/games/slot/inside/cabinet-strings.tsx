import type { VNode } from 'preact';
import type { CabinetRow } from '../../../../games/slot/picture.ts';
import { CELL } from '../../../../machines/sinclair/characters.ts';
import { glyphPath } from '../glyph-path.ts';

/** The columns of the screen that the cabinet spans. */
const [FIRST_COLUMN, WIDTH] = [4, 26];

/** A line's strings as the machine prints them, so that the sixteen lines make up the cabinet. */
export function CabinetStrings({ row: { column, glyphs } }: { row: CabinetRow }): VNode {
  return (
    <svg
      role="img"
      aria-label="block graphics"
      viewBox={`${(FIRST_COLUMN - column) * CELL} 0 ${WIDTH * CELL} ${CELL}`}
      preserveAspectRatio="none"
    >
      <path d={glyphPath(glyphs)} />
    </svg>
  );
}
