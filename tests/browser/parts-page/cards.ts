/** The page's own screen, filling a window, with no game: it shows whatever frame it is handed. */
import { lookOf } from '../../../src/web/display/modes.ts';
import { Screen } from '../../../src/web/display/screen.ts';
import '../../../src/web/player/player.css';

export function showCards() {
  const element = Object.assign(document.createElement('div'), { className: 'screen' });
  element.style.cssText = 'position: fixed; inset: 0';
  document.documentElement.style.background = 'black';
  document.body.append(element);
  const screen = new Screen(element, reportError);
  let fading;

  /** As a player would, it comes back at each frame while an afterimage fades. */
  function show(frame) {
    cancelAnimationFrame(fading);
    const steady = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (screen.show(frame, { ms: performance.now(), steady }))
      fading = requestAnimationFrame(() => show());
  }

  Object.assign(window, { cards: { screen, show, lookOf } });
}
