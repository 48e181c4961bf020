/**
 * Vite's settings for `<reels-and-wheels>`. It is built after the page and apart from it, so that it
 * neither splits the page's chunks nor joins the service worker's cache.
 */
import { cpSync } from 'node:fs';
import { elementChunks } from './chunks.js';
import { compressedCopies } from './compressed-copies.js';

/** The page's root font size, in pixels. */
const REM = 15;

/** A rem would follow the host page's font size, even in a shadow root. */
const remsAsPixels = {
  postcssPlugin: 'rems-as-pixels',
  Declaration(declaration) {
    declaration.value = declaration.value.replace(/([\d.]+)rem\b/g, (_, rems) => `${rems * REM}px`);
  },
};

/** Modules import their styles for the page. The element takes those that it needs as text. */
const withoutStyleFile = {
  name: 'without-style-file',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const name of Object.keys(bundle)) if (name.endsWith('.css')) delete bundle[name];
    },
  },
};

const types = {
  name: 'types',
  writeBundle: () => cpSync('src/element.d.ts', 'dist/types/element.d.ts'),
};

export const elementBuild = (target) => ({
  publicDir: false,
  plugins: [withoutStyleFile, compressedCopies, types],
  css: { postcss: { plugins: [remsAsPixels] } },
  // Howler would otherwise put four names on the host page's window, and call its AMD loader.
  define: { global: '{}', define: 'undefined' },
  resolve: { alias: [{ find: /^howler$/, replacement: 'howler/src/howler.core.js' }] },
  build: {
    target,
    outDir: 'dist/page',
    emptyOutDir: false,
    lib: { entry: 'src/web/element/main.ts', formats: ['es'], fileName: 'element' },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        chunkFileNames: 'assets/element/[name]-[hash].js',
        assetFileNames: 'assets/[name]-[hash][extname]',
        codeSplitting: elementChunks,
        minify: true,
      },
    },
  },
});
