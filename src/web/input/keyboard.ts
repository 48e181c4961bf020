import { keyName } from '../../engine/controls.ts';
import { countdownIsHeld, startCountdown } from '../countdown.ts';
import { nextMode } from '../display/choice.ts';
import { readScreen } from '../narration.ts';
import { attempt } from '../play.ts';
import { play } from '../speaker.ts';
import { live, showing, viewing } from '../state.ts';
import { focusOnPlay, PANELS } from './focus.ts';
import { noteHolder } from './hold.ts';

/** The keys that press the button with the focus. */
export const PRESSING = /^( |Enter)$/;

/** The keys that work whichever widget has the focus. */
const WIDGET_KEYS = [
  { widgets: 'button, a, summary, input', keys: PRESSING },
  { widgets: 'input', keys: /^(Arrow|Home|End|Page)/ },
];

/** These repeat, where a prompt takes them as text. */
const REPEATING = /^(Arrow|Backspace)/;

export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    // A key that is held on a button would press it again, or whichever has the focus next.
    if (event.repeat && event.target instanceof HTMLButtonElement && PRESSING.test(event.key))
      event.preventDefault();
    if (!showing.value || !isForTheGame(event)) return;
    // A Space that comes too early must not scroll the page.
    if (takeKey(event) || event.key === ' ') event.preventDefault();
  });
}

/** The keys that went down on the game and are still held. */
const taken = new Set<string>();

function takeKey({ key, code, repeat }: KeyboardEvent): boolean {
  // Holding a key never repeats a spin or a guess, nor lets F5 through to the browser.
  const isText = live.value?.run.prompt?.typing.includes(keyName(key)) ?? false;
  if (repeat && !(isText && REPEATING.test(key))) return taken.has(code);
  taken.delete(code);
  if (key === 'F2') nextMode();
  else if (key === 'F4') readScreen();
  else if (key === 'Enter' && countdownIsHeld.value) startCountdown();
  else if (attempt((session) => session.key(key))) {
    noteHolder(code);
    focusOnPlay(isText);
  } else {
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
