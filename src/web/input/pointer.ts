/** Mouse and touch on the picture itself. */
import type { Control } from '../../engine/controls.ts';
import { contains, type Point } from '../../framebuffer/area.ts';
import { screen } from '../display/screen.ts';
import { press } from '../play.ts';
import { loop } from '../projector.ts';
import { live, revision, viewing } from '../state.ts';

export function listenToPointer(): void {
  const { element } = screen;
  let hovered: Point | undefined;
  const showCursor = (): void => {
    element.classList.toggle('over-control', !!hovered && !!controlAt(hovered));
  };

  element.addEventListener('click', (event) => {
    loop.catchUp();
    const control = controlAt(screen.pixelUnder(event));
    if (control) press(control.id);
  });
  element.addEventListener('pointermove', (event) => {
    hovered = screen.pixelUnder(event);
    showCursor();
  });
  revision.subscribe(showCursor);
}

function controlAt(pixel: Point): Control | undefined {
  const controls = viewing.peek() ? [] : (live.peek()?.run.prompt?.controls ?? []);
  return controls.find(({ enabled, area }) => enabled && area && contains(area, pixel));
}
