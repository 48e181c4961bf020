/** The printer's paper, which outlasts the game that printed on it until it is torn off. */
import * as v from 'valibot';
import type { Run } from '../../../engine/run.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import type { Kept } from '../../store/kept.ts';
import type { Host } from '../card.ts';

/** In characters: some forty listings. The oldest goes first. */
const LONGEST_PAPER = 200_000;

export function paperOf({ store }: Host): Kept<{ text: string }> {
  return store.kept('paper', v.object({ text: v.optional(v.string(), '') }));
}

export function feedPaper(run: Run, host: Host, show: () => Promise<void>): () => void {
  const printed = (): string => (run.view() as WheelView).paper;
  let fed = printed().length;
  const feed = async (page: string, isOld = false): Promise<void> => {
    const paper = paperOf(host);
    await paper.load();
    if (isOld && paper.value.text.includes(page)) return;
    paper.change({ text: (paper.value.text + page).slice(-LONGEST_PAPER) });
    if (!isOld)
      host.notify({ words: 'Your printout is ready.', action: { label: 'Read it', run: show } });
  };
  // The first release kept what was printed only in its session.
  if (host.playing()?.origin.stored?.isFirstRelease) void feed(printed(), true);
  return () => {
    const page = printed().slice(fed);
    fed += page.length;
    if (page !== '') void feed(page);
  };
}
