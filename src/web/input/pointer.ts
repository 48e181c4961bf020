/** Mouse and touch on the picture itself. */
import type { Control } from '../../engine/controls.ts';
import { contains, type Point } from '../../framebuffer/area.ts';
import { screen } from '../display/screen.ts';
import { press } from '../play.ts';
import { loop } from '../projector.ts';
import { live, revision, showing, viewing } from '../state.ts';
import { beginHold, POINTER } from './hold.ts';

const RIGHT_BUTTON = 2;

/** A finger that stays longer is holding. */
const LONGEST_TAP_MS = 300;

export function listenToPointer(): void {
  const { element } = screen;
  let hovered: Point | undefined;
  let lingering: number | undefined;
  const showCursor = (): void => {
    element.classList.toggle('over-control', !!hovered && !!controlAt(hovered));
    element.dataset.pointer = showing.peek()?.run.pointer() ?? '';
  };
  const on = (event: MouseEvent, gesture: Control['gesture'], use: (id: string) => void): void => {
    loop.catchUp();
    const control = controlAt(screen.pixelUnder(event), gesture);
    if (control) use(control.id);
  };

  element.addEventListener('click', (event) => on(event, undefined, press));
  element.addEventListener('dblclick', (event) => on(event, 'double', press));
  element.addEventListener('pointerdown', (event) => {
    const hold = (): void => on(event, 'hold', (id) => beginHold(id, POINTER));
    if (event.button === RIGHT_BUTTON) hold();
    else if (event.pointerType === 'touch') lingering = window.setTimeout(hold, LONGEST_TAP_MS);
  });
  for (const lifting of ['pointerup', 'pointercancel'])
    addEventListener(lifting, () => clearTimeout(lingering));
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('pointermove', (event) => {
    hovered = screen.pixelUnder(event);
    showCursor();
  });
  revision.subscribe(showCursor);
}

function controlAt(pixel: Point, wanted?: Control['gesture']): Control | undefined {
  const controls = viewing.peek() ? [] : (live.peek()?.run.prompt?.controls ?? []);
  return controls.find(
    ({ enabled, gesture, area }) => enabled && gesture === wanted && area && contains(area, pixel),
  );
}
