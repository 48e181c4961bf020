import type { Run } from '../../../engine/run.ts';
import { canDraw } from '../../../games/wheel/picture/clue.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import type { Host } from '../card.ts';

/** Shows a list's category and clue over the screen, when the ST's font cannot draw them. */
export function followCaption(run: Run, host: Pick<Host, 'setCaption'>): () => void {
  let told = '';
  return () => {
    const { category, clue } = run.view() as WheelView;
    const words = [category, clue].filter((text) => text && !canDraw(text)).join(': ');
    if (words !== told) host.setCaption((told = words));
  };
}
