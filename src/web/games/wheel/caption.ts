import { canDraw } from '../../../games/wheel/picture/clue.ts';
import type { WheelView } from '../../../games/wheel/view.ts';

/** A list's category and clue, when the ST's font cannot draw them. */
export function caption(view: unknown): string {
  const { category, clue } = view as WheelView;
  return [category, clue].filter((text) => text && !canDraw(text)).join(': ');
}
