import { nextMode } from '../display/choice.ts';
import { attempt } from '../play.ts';
import { showing } from '../state.ts';

/** Where keys are the player's own business. */
const PANELS = 'dialog, textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

/** The keys that work whichever widget has the focus. */
const WIDGET_KEYS = [
  { widgets: 'button, a, summary, input', keys: /^( |Enter)$/ },
  { widgets: 'input', keys: /^(Arrow|Home|End|Page)/ },
];

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (!showing.value || !isForTheGame(event)) return;
    if (event.key === 'F2') nextMode();
    // Holding a key must not spin again, and a Space that comes too early must not scroll the page.
    else if ((event.repeat || !attempt((session) => session.key(event.key))) && event.key !== ' ') {
      return;
    }
    event.preventDefault();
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

function isForTheGame({ key, target, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || altKey || metaKey || key === 'Tab') return false;
  if (!(target instanceof Element)) return true;
  if (target.closest(PANELS)) return false;
  return !WIDGET_KEYS.some(({ widgets, keys }) => target.matches(widgets) && keys.test(key));
}
