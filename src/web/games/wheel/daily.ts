import { puzzleOn } from '../../../games/wheel/daily.ts';
import { concealed } from '../../../games/wheel/rules.ts';
import type { Teaser } from '../card.ts';

export { dealOn } from '../../../games/wheel/daily.ts';

/** No more than the board shows before the first spin. */
export function teaserOn(date: string): Teaser {
  const { category, text } = puzzleOn(date);
  return {
    heading: category.charAt(0) + category.slice(1).toLowerCase(),
    words: concealed(text).split(' '),
  };
}
