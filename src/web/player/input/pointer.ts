/** Mouse and touch on the picture itself. */
import type { Control } from '../../../engine/controls.ts';
import { contains, type Point } from '../../../framebuffer/area.ts';
import type { Screen } from '../../display/screen.ts';
import type { DoubleClicks } from './double-click.ts';
import { POINTER } from './hold.ts';
import type { Input } from './input.ts';

const RIGHT_BUTTON = 2;

/** A finger that stays longer is holding. */
const LONGEST_TAP_MS = 300;

export function listenToPointer(
  screen: Screen,
  input: Input,
  clicks: DoubleClicks,
  signal: AbortSignal,
): void {
  const { element } = screen;
  let hovered: Point | undefined;
  let lingering: number | undefined;
  /** A click that puts a menu away is not meant for the game. */
  let wasCovered = false;

  const controlAt = (pixel: Point, wanted?: Control['gesture']): Control | undefined =>
    input.prompt?.controls.find(
      ({ enabled, gesture, area }) =>
        enabled && gesture === wanted && area && contains(area, pixel),
    );
  const controlUnder = (event: MouseEvent, gesture?: Control['gesture']): Control | undefined => {
    input.driver.catchUp();
    return wasCovered ? undefined : controlAt(screen.pixelUnder(event), gesture);
  };
  const showCursor = (): void => {
    element.classList.toggle('over-control', !!hovered && !!controlAt(hovered));
    element.dataset.pointer = input.driver.source.peek().run.pointer() ?? '';
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => element.addEventListener(type, listener, { signal });

  on('click', (event) => {
    const control = controlUnder(event);
    if (!clicks.counts(event, control)) return;
    if (control) input.press(control.id);
    else if (!wasCovered) input.skip();
  });
  on('dblclick', (event) => {
    const control = controlUnder(event, 'double');
    if (control && clicks.beganOn(controlUnder(event)?.id)) input.press(control.id);
  });
  on('pointerdown', (event) => {
    wasCovered = input.settings.peek().covered;
    const hold = (): void => {
      const control = controlUnder(event, 'hold');
      if (control) input.press(control.id, POINTER);
    };
    if (event.button === RIGHT_BUTTON) hold();
    else if (event.pointerType === 'touch') lingering = window.setTimeout(hold, LONGEST_TAP_MS);
  });
  on('contextmenu', (event) => event.preventDefault());
  on('pointermove', (event) => {
    hovered = screen.pixelUnder(event);
    showCursor();
  });
  const lift = (): void => clearTimeout(lingering);
  for (const lifting of ['pointerup', 'pointercancel']) addEventListener(lifting, lift, { signal });
  signal.addEventListener('abort', lift);
  signal.addEventListener('abort', input.driver.source.subscribe(showCursor));
}
