/** What the page does for a game that is played from a list. */
import { areSameBytes } from '../../../engine/disk.ts';
import type { Run } from '../../../engine/run.ts';
import type { WheelView } from '../../../games/wheel/view.ts';
import type { Host } from '../card.ts';
import { followCaption } from './caption.ts';
import { diskOf } from './disk/rules.ts';

export function followList(run: Run, host: Host): () => void {
  const caption = followCaption(run, host);
  const follow = (): void => {
    caption();
    const { screen } = run.view() as WheelView;
    const wantsAnother = screen === 'again' && run.moves.at(-1)?.[1] === 'yes';
    // A contest has no other game to give.
    if (wantsAnother && host.playing()?.origin.contest)
      host.attempt(() => host.openNewGame('wheel'));
    else if (wantsAnother && hasOldList(run, host)) host.attempt(() => host.restart());
  };
  follow();
  return follow;
}

/** A run has its own copy of the disk, so only a new one sees an edit. */
function hasOldList({ disk }: Run, host: Host): boolean {
  if (host.playing()?.origin.borrowed) return false;
  const [own, stored] = [disk.files(), diskOf(host).files];
  return disk.opened.some(
    (name) => name.endsWith('.LST') && !areSameBytes(own[name], stored[name]),
  );
}
