/** Moving the focus about the page in four directions, for a gamepad. */
import { USUAL_CHOICE } from '../../player/deck.tsx';
import { firstOf } from '../../player/input/focus.ts';
import { home } from '../focus-home.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

const WIDGETS =
  'a, :is(button, select, summary, [type=radio], [type=checkbox], [type=range]):not(:disabled)';

/** How much more a pixel ahead counts than one to the side, so that no row is skipped. */
const AHEAD_COST = 3;
const SCROLL_STEP = 80;

/** The widget with the focus. If none has it, it is first given to the likeliest. */
export function steeredWidget(): HTMLElement | undefined {
  const focused = document.activeElement;
  const menu = document.querySelector(':popover-open');
  const isInReach = !menu || menu.contains(focused);
  if (focused instanceof HTMLElement && focused.matches(WIDGETS) && isInReach) return focused;
  const all = widgets();
  const likeliest = firstOf(
    document,
    `.deck ${USUAL_CHOICE}`,
    '.deck button:enabled:not(.marked)',
    '.chooser .primary',
  );
  const chosen =
    all.find((each) => each === likeliest) ??
    all.find((each) => home()?.contains(each) ?? false) ??
    // A dialog may have only its Close button, but a deck that is empty will soon have its own.
    all.find((each) => each.closest('dialog, [popover]'));
  chosen?.focus();
  return chosen;
}

/** At the end of a row, left and right follow the order of reading, so that every widget can be reached. */
export function steer(direction: Direction): void {
  const from = steeredWidget();
  const all = widgets();
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  if (!from) all[0]?.focus();
  else if (direction === 'up' || direction === 'down') {
    const next = nearest(all, from, sign);
    if (next) next.focus();
    else home()?.scrollBy(0, sign * SCROLL_STEP);
  } else if (!slide(from, sign))
    (nextInRow(all, from, sign) ?? all[all.indexOf(from) + sign])?.focus();
}

function widgets(): HTMLElement[] {
  const scope = firstOf(document, 'dialog[open]', ':popover-open') ?? document;
  return [...scope.querySelectorAll<HTMLElement>(WIDGETS)].filter(({ offsetWidth }) => offsetWidth);
}

function nextInRow(all: HTMLElement[], from: HTMLElement, sign: number): HTMLElement | undefined {
  const { y, height } = from.getBoundingClientRect();
  const onwards = sign > 0 ? all : all.toReversed();
  return onwards.slice(onwards.indexOf(from) + 1).find((widget) => {
    const { top, bottom } = widget.getBoundingClientRect();
    return top < y + height / 2 && y + height / 2 < bottom;
  });
}

function nearest(all: HTMLElement[], from: HTMLElement, sign: number): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const middle = here.x + here.width / 2;
  const ahead = all.flatMap((widget) => {
    const there = widget.getBoundingClientRect();
    const gap = sign > 0 ? there.top - here.bottom : here.top - there.bottom;
    const aside = Math.max(0, there.left - middle, middle - there.right);
    return gap > -1 ? [{ widget, distance: gap * AHEAD_COST + aside }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.widget;
}

/** Moves a list by one or a slider by a twentieth, unless it is at that end already. */
function slide(widget: HTMLElement, sign: number): boolean {
  if (widget instanceof HTMLSelectElement && widget.options[widget.selectedIndex + sign]) {
    widget.selectedIndex += sign;
    widget.dispatchEvent(new Event('change', { bubbles: true }));
    return true;
  }
  if (!(widget instanceof HTMLInputElement) || widget.type !== 'range') return false;
  const before = widget.valueAsNumber;
  widget.valueAsNumber += (sign * Number(widget.max)) / 20;
  widget.dispatchEvent(new Event('input', { bubbles: true }));
  return widget.valueAsNumber !== before;
}
