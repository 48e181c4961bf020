import type { VNode } from 'preact';
import { ASKED, HIDDEN } from '../../../games/wheel/rules.ts';
import type { WheelView } from '../../../games/wheel/view.ts';

const FACES: Partial<Record<string, [kind: string, shown: string]>> = {
  ' ': ['unused', ''],
  [HIDDEN]: ['', ''],
  [ASKED]: ['asked', '?'],
};

/** The rows of the board that a puzzle uses, as wide as the page. */
export function CloseUp({ view }: { view: unknown }): VNode | null {
  const { board, round } = view as WheelView;
  if (!board || round === null) return null;
  const squares = Array.from(board.filter((row) => row.trim()).join(''));
  return (
    <div class="large-board">
      {squares.map((square, index) => {
        const [kind, shown] = FACES[square] ?? ['', square];
        return (
          <i key={index} class={kind}>
            {shown}
          </i>
        );
      })}
    </div>
  );
}
