/** The service worker, and the change from one version of the page to the next. */
import { computed, signal } from '@preact/signals';
import { registerSW } from 'virtual:pwa-register';
import { viewing } from '../state.ts';
import { allStored, storageFailed } from '../storage/database.ts';
import { standing } from '../storage/ownership.ts';

/** A new version is `waiting` until some tab takes it. That leaves every other tab `behind`. */
export const version = signal<'latest' | 'waiting' | 'behind'>('latest');

export const putOff = signal(false);

/** What loading the page again would not bring back. */
export const atStake = computed(() => {
  if (storageFailed.value || standing.value === 'guest') return 'game';
  return viewing.value ? 'recording' : undefined;
});

let registration: ServiceWorkerRegistration | undefined;
let activateWaiting: () => Promise<void>;

export function watchForUpdates(): void {
  activateWaiting = registerSW({
    onNeedRefresh: () => (version.value = 'waiting'),
    // Left to itself, the library reloads every tab when any one of them updates.
    onNeedReload: () => undefined,
    onRegisteredSW(_, registered) {
      registration = registered;
      followOtherTabs();
      // The browser looks only when a page loads, and an installed app may stay open for weeks.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registered?.update().catch(() => undefined);
      });
    },
  });
}

export async function update(): Promise<void> {
  const warnedOf = atStake.peek();
  if (registration?.waiting) {
    await new Promise((resolve) => {
      navigator.serviceWorker.addEventListener('controllerchange', resolve, { once: true });
      void activateWaiting();
    });
  }
  await allStored();
  // The last write may have failed, and then the player has yet to be warned.
  if (atStake.peek() === warnedOf) location.reload();
}

function followOtherTabs(): void {
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controller) version.value = 'behind';
    ({ controller } = serviceWorker);
  });
  // The old version's files go with its worker, so this is when being behind begins to matter.
  addEventListener('vite:preloadError', () => (putOff.value = false));
}
