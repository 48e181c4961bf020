import { puzzleOn } from '../../../games/wheel/daily.ts';
import { concealed } from '../../../games/wheel/rules.ts';

export { dealOn } from '../../../games/wheel/daily.ts';

export interface Teaser {
  heading: string;
  words: string[];
}

/** For the chooser: no more than the board shows before the first spin. */
export function teaserOn(date: string): Teaser {
  const { category, text } = puzzleOn(date);
  return {
    heading: category.charAt(0) + category.slice(1).toLowerCase(),
    words: concealed(text).split(' '),
  };
}
