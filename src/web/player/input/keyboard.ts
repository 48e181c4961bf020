import { keyName, typingOf } from '../../../engine/controls.ts';
import type { Speaker } from '../speaker.ts';
import type { Input } from './input.ts';
import { keysFor } from './key-names.ts';

/** The keys that press the button with the focus. */
export const PRESSING = /^( |Enter)$/;

/** Where keys are the player's own business. */
export const PANELS =
  'dialog, textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

/** The keys that work whichever widget has the focus. */
const WIDGET_KEYS = [
  { widgets: 'button, a, summary, input', keys: PRESSING },
  { widgets: 'input, [popover] *', keys: /^(Arrow|Home|End|Page)/ },
];

/** These repeat, where a prompt takes them as text. */
const REPEATING = /^(Arrow|Backspace)/;

interface Parts {
  input: Input;
  speaker: Speaker;
  /** Called when a key has made a move. */
  onPlayed: (wasText: boolean) => void;
}

export function listenToKeyboard(
  from: EventTarget,
  { input, speaker, onPlayed }: Parts,
  signal: AbortSignal,
): void {
  const { driver, settings } = input;
  /** The keys that went down on the game and are still held. */
  const taken = new Set<string>();

  const takesAsItIs = (key: string): boolean =>
    !!input.prompt?.typing.includes(keyName(key)) || !!input.prompt?.takes?.(typingOf(key));

  const play = (key: string, code: string): boolean => {
    const isText = takesAsItIs(key);
    if (key === 'F4') driver.readScreen();
    else if (key === 'Enter' && driver.pacer.isHeld.peek()) driver.startCountdown();
    else if (input.key(key, code)) onPlayed(isText);
    else {
      if (input.prompt?.refusal && key.length === 1) speaker.play(input.prompt.refusal, 1);
      return false;
    }
    return true;
  };

  const take = (event: KeyboardEvent): boolean => {
    const { key, code, repeat } = event;
    // Holding a key never repeats a spin or a guess, nor lets F5 through to the browser.
    if (repeat && !(REPEATING.test(key) && input.prompt?.typing.includes(key)))
      return taken.has(code);
    const keys = takesAsItIs(key) ? [key] : keysFor(event);
    const isTaken = keys.filter((each) => play(each, code)).length > 0;
    taken[isTaken ? 'add' : 'delete'](code);
    return isTaken;
  };

  const onKey = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    // A key that is held on a button would press it again, or whichever has the focus next.
    if (event.repeat && target instanceof HTMLButtonElement && PRESSING.test(event.key))
      event.preventDefault();
    if (!isForTheGame(event, target) || (event.key === 'Escape' && settings.peek().covered)) return;
    // A Space that comes too early must not scroll the page.
    if (take(event) || event.key === ' ' || driver.source.peek().run.keepsKey(event.key))
      event.preventDefault();
  };
  from.addEventListener('keydown', onKey as EventListener, { signal });
}

function isForTheGame(event: KeyboardEvent, target: EventTarget | undefined): boolean {
  const { key, ctrlKey, altKey, metaKey } = event;
  // Windows reports AltGr, which types Ł, as Ctrl and Alt.
  const isShortcut = metaKey || ((ctrlKey || altKey) && !event.getModifierState('AltGraph'));
  if (isShortcut || key === 'Tab') return false;
  if (!(target instanceof Element)) return true;
  if (target.closest(PANELS)) return false;
  return !WIDGET_KEYS.some(({ widgets, keys }) => target.matches(widgets) && keys.test(key));
}
