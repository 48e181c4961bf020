/** The service worker, and the change from one version of the page to the next. */
import { computed, effect, signal, untracked } from '@preact/signals';
import { registerSW } from 'virtual:pwa-register';
import { ReplayController } from '../session/replay-controller.ts';
import type { App } from './app.ts';

const NEWS = {
  waiting: 'A new version is ready.',
  behind: 'A new version is in use. Parts of this tab may not open until you update it too.',
};

const WARNINGS = {
  game: 'Updating loses what has not been saved here, so press Save everything first.',
  recording: 'Updating stops the recording that you are watching.',
};

export function watchForUpdates(app: App): void {
  const { store, notes } = app;
  /** A new version is `waiting` until some tab takes it. That leaves every other tab `behind`. */
  const version = signal<'latest' | 'waiting' | 'behind'>('latest');
  const putOff = signal(false);
  /** What loading the page again would not bring back. */
  const atStake = computed(() => {
    if (app.hasStorageFailed.value) return 'game';
    return app.controller.value instanceof ReplayController ? 'recording' : undefined;
  });

  let registration: ServiceWorkerRegistration | undefined;
  const activateWaiting = registerSW({
    onNeedRefresh: () => (version.value = 'waiting'),
    // Left to itself, the library reloads every tab when any one of them updates.
    onNeedReload: () => undefined,
    onRegisteredSW(_, registered) {
      registration = registered;
      onReplaced(() => (version.value = 'behind'));
      // The browser looks only when a page loads, and an installed app may stay open for weeks.
      document.addEventListener('visibilitychange', () => {
        if (!document.hidden) registered?.update().catch(() => undefined);
      });
    },
  });
  // The old version's files go with its worker, so this is when being behind begins to matter.
  addEventListener('vite:preloadError', () => (putOff.value = false));

  const update = async (): Promise<void> => {
    const warnedOf = atStake.peek();
    // In Chromium, a request that reaches the old worker as it stops keeps the new one waiting.
    // If this click is the first gesture, it has just asked for the sound.
    await import('../player/howler-output.ts').catch(() => undefined);
    if (registration?.waiting) {
      await new Promise((resolve) => {
        navigator.serviceWorker.addEventListener('controllerchange', resolve, { once: true });
        void activateWaiting();
      });
    }
    await store.flush();
    // The last write may have failed, and then the player has yet to be warned.
    if ([warnedOf, undefined].includes(atStake.peek())) location.reload();
  };

  effect(() => {
    const news = version.value === 'latest' || putOff.value ? undefined : NEWS[version.value];
    const warning = atStake.value && WARNINGS[atStake.value];
    untracked(() => {
      if (!news) notes.withdraw('update');
      else {
        notes.add({
          topic: 'update',
          words: warning ? `${news} ${warning}` : news,
          action: { label: warning ? 'Update anyway' : 'Update', run: update },
          onDismiss: () => (putOff.value = true),
        });
      }
    });
  });
}

/** The first worker to take charge replaces none. */
function onReplaced(listener: () => void): void {
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    if (controller) listener();
    ({ controller } = serviceWorker);
  });
}
