import { isShownWhole } from '../../../games/wheel/picture/clue.ts';
import type { WheelView } from '../../../games/wheel/view.ts';

/** A list's category and clue, when the ST has not the letters or the room for them. */
export function caption(view: unknown): string {
  const { category, clue } = view as WheelView;
  if (isShownWhole(category ?? '', clue ?? '')) return '';
  return [category, clue].filter(Boolean).join(': ');
}
