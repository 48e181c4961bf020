/** Offline use begins only when the player is waiting for nothing, since it fetches every file. */
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { parameter } from '../address.ts';
import { CARDS } from '../catalogue.ts';
import { showing } from '../state.ts';

/** It waits for this many looks in a row to find nothing loading. */
const CALM = { looks: 3, everyMs: 500 };

/** It comes with the code that looks for updates, so that no game waits for either. */
export const updateOffer = signal<ComponentType>();

export function startOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  let calm = 0;
  const timer = setInterval(() => {
    calm = isLoading() ? 0 : calm + 1;
    if (calm < CALM.looks) return;
    clearInterval(timer);
    import('./update-offer.tsx').then(
      ({ UpdateOffer, watchForUpdates }) => {
        updateOffer.value = UpdateOffer;
        watchForUpdates();
      },
      // The network has gone already, and the next visit will try again.
      () => undefined,
    );
  }, CALM.everyMs);
}

function isLoading(): boolean {
  const wantsGame = showing.peek() ?? CARDS.find(({ id }) => id === parameter('game'));
  return wantsGame ? !document.querySelector('#screen canvas') : document.readyState !== 'complete';
}
