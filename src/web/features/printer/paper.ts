/** The printer's paper, which outlasts the game that printed on it until it is torn off. */
import * as v from 'valibot';
import type { Run } from '../../../engine/run.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import type { Setting } from '../../store/setting.ts';
import type { Store } from '../../store/store.ts';

/** In characters: some forty listings. The oldest goes first. */
const LONGEST_PAPER = 200_000;

export function paperOf(store: Store): Setting<{ text: string }> {
  return store.setting('paper', v.object({ text: v.optional(v.string(), '') }));
}

/** Stores whatever a run of Wheel prints from now on. Returns a function that ends that. */
export function feedPaper(run: Run, store: Store, onPrinted: () => void): () => void {
  const printed = (): string => (run.view() as WheelView).paper;
  let fed = printed().length;
  const feed = async (page: string): Promise<void> => {
    const paper = await paperOf(store).load();
    paper.change({ text: (paper.value.text + page).slice(-LONGEST_PAPER) });
    onPrinted();
  };
  return run.observe({
    changed() {
      const page = printed().slice(fed);
      fed += page.length;
      if (page !== '') void feed(page);
    },
  });
}
