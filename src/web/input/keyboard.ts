import { nextMode } from '../display/choice.ts';
import { attempt } from '../play.ts';
import { play } from '../speaker.ts';
import { live, showing, viewing } from '../state.ts';
import { noteHolder } from './hold.ts';

/** Where keys are the player's own business. */
const PANELS = 'dialog, textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

/** The keys that work whichever widget has the focus. */
const WIDGET_KEYS = [
  { widgets: 'button, a, summary, input', keys: /^( |Enter)$/ },
  { widgets: 'input', keys: /^(Arrow|Home|End|Page)/ },
];

/** These repeat, where a prompt takes them as text. */
const REPEATING = /^(Arrow|Backspace)/;

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    // Holding Enter on a button would press it again and again.
    if (event.repeat && event.target instanceof HTMLButtonElement && event.key === 'Enter')
      event.preventDefault();
    if (!showing.value || !isForTheGame(event)) return;
    // A Space that comes too early must not scroll the page.
    if (takeKey(event) || event.key === ' ') event.preventDefault();
  });

  // A widget that was clicked would keep the focus, and then Space would press it again.
  addEventListener('click', ({ detail, target }) => {
    const widget =
      target instanceof Element && target.closest<HTMLElement>('button, a, label, input');
    if (detail === 0 || !widget) return;
    setTimeout(() => {
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && !focused.closest(PANELS)) focused.blur();
    });
  });
}

/** The keys that went down on the game and are still held. */
const taken = new Set<string>();

function takeKey({ key, code, repeat }: KeyboardEvent): boolean {
  // Holding a key never repeats a spin or a guess, nor lets F5 through to the browser.
  const editing = REPEATING.test(key) && live.value?.run.prompt?.typing.includes(key);
  if (repeat && !editing) return taken.has(code);
  taken.delete(code);
  if (key === 'F2') nextMode();
  else if (attempt((session) => session.key(key))) noteHolder(code);
  else {
    const refusal = viewing.value ? undefined : live.value?.run.prompt?.refusal;
    if (refusal && key.length === 1) play(refusal, 1);
    return false;
  }
  taken.add(code);
  return true;
}

function isForTheGame({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || altKey || metaKey || key === 'Tab') return false;
  if (!(target instanceof Element)) return true;
  if (target.closest(PANELS)) return false;
  return !WIDGET_KEYS.some(({ widgets, keys }) => target.matches(widgets) && keys.test(key));
}
