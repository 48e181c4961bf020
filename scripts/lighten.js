/** Vite plugins that make the built page lighter and quicker to start. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * Parts that Pixi registers whether or not they are used, which no bundler can shake out: masks,
 * vector graphics, video, sprite sheets, particles, WebGPU, screenshots and events. Each is cut from
 * the module that registers it. An upgrade that moves one fails the build.
 */
const UNUSED = {
  'index.mjs': [
    /import '.\/(rendering|spritesheet)\/init.mjs';/g,
    /extensions.add\(browserExt, webworkerExt\);/,
  ],
  'rendering/renderers/shared/system/SharedSystems.mjs': [
    /^ {2}(Hello|TextureGC|GenerateTexture|Extract|RenderableGC)System,/gm,
    /^ {2}(Alpha|Stencil)MaskPipe,/gm,
  ],
  'rendering/renderers/gl/WebGLRenderer.mjs': [
    /, GlGraphicsAdaptor(?=])/,
    /^ {2}Gl(Ubo|BackBuffer)System,/gm,
  ],
  'unsafe-eval/init.mjs': [
    /^ {2}Object.assign\((ParticleBuffer|(Gl|Gpu)?UboSystem).prototype[^;]+;/gm,
  ],
};

export const leanPixi = {
  name: 'lean-pixi',
  apply: 'build',
  transform(code, id) {
    const cuts = UNUSED[id.split('/pixi.js/lib/')[1]];
    return cuts?.reduce((left, cut) => {
      if (left.search(cut) < 0) this.error(`Pixi no longer has ${cut} in ${id}`);
      return left.replace(cut, '');
    }, code);
  },
};

/** Shaders are strings, which the minifier leaves alone. */
export const bareShaders = {
  name: 'bare-shaders',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    const [, path] = /^(.+\.(?:glsl|frag|vert))\?raw$/.exec(id) ?? [];
    if (!path) return null;
    const code = readFileSync(path, 'utf8')
      .replace(/\/\/.*/g, '')
      .replace(/\n\s+/g, '\n');
    return `export default ${JSON.stringify(code)};`;
  },
};

/** `serve` sends these to any browser that takes gzip, as most static hosts can. */
export const compressedCopies = {
  name: 'compressed-copies',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(html|js|css|svg)$/.test(name))) {
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

/** Every game needs Pixi, so its download starts with the page's and not after it. */
export const earlyPixi = {
  name: 'early-pixi',
  apply: 'build',
  transformIndexHtml: (_, { bundle }) =>
    Object.values(bundle)
      .filter(({ name }) => name === 'painter')
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` },
        injectTo: 'head',
      })),
};
