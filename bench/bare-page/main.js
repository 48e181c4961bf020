/** The least that a page can do with the same Pixi: one sprite, as large as a game in `sharp`. */
import 'pixi.js/unsafe-eval';
import { CanvasSource, Sprite, Texture, Ticker, WebGLRenderer } from 'pixi.js';

const SIZE = { width: 640, height: 480 };

async function main() {
  const renderer = new WebGLRenderer();
  await renderer.init({ ...SIZE, skipExtensionImports: true, gcActive: false });
  Ticker.system.stop();
  renderer.limits.maxBatchableTextures = 1;
  const source = new CanvasSource({ width: 320, height: 240, scaleMode: 'nearest' });
  const context = source.resource.getContext('2d', { willReadFrequently: true });
  context.fillStyle = 'gold';
  context.fillRect(80, 60, 160, 120);
  document.body.append(renderer.canvas);
  renderer.render(new Sprite({ texture: new Texture({ source }), ...SIZE }));
}

void main();
