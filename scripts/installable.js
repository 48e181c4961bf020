/** The Vite plugin that writes the web manifest and the service worker. */
import { VitePWA } from 'vite-plugin-pwa';

const NIGHT = '#121017';

const icon = (src, size, purpose) => ({
  src,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

export const installable = () =>
  VitePWA({
    // The page registers the worker itself, once the game has been fetched.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Reels & Wheels',
      short_name: 'Reels & Wheels',
      lang: 'en-GB',
      theme_color: NIGHT,
      background_color: NIGHT,
      icons: [
        icon('icon-192.png', 192),
        icon('icon-512.png', 512),
        icon('icon-maskable.png', 512, 'maskable'),
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,png}'],
      // Rooms are no use offline.
      globIgnores: ['preview.png', 'assets/open-room-*'],
      maximumFileSizeToCacheInBytes: 4 * 1024 * 1024,
      // With no network there is no server to tell of, which is not an error.
      runtimeCaching: [
        {
          urlPattern: ({ url }) => url.href === new URL('server.json', location.href).href,
          handler: 'NetworkOnly',
          options: { plugins: [{ handlerDidError: async () => new Response('{}') }] },
        },
      ],
      inlineWorkboxRuntime: true,
      // So that the tab of the first visit outlasts the network too.
      clientsClaim: true,
      // Any query but a room's is the one page. A host's other pages are none of the worker's business.
      ignoreURLParametersMatching: [/^(?!room$)/],
      navigateFallback: null,
      // It would take the cache of a second copy, in a folder below this one, for an outdated one.
      cleanupOutdatedCaches: false,
    },
  });
