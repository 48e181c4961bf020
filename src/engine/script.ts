/**
 * A game's script is a generator. It yields a pause or a prompt, and is resumed with what ended it:
 * the player's action, or `TIMEOUT`.
 */
import type { Sound } from '../audio/sound.ts';
import { DOWN, keyName, TIMEOUT, typedKey, typingOf, UP } from './controls.ts';
import type { Action, Control } from './controls.ts';

export type Script<Result = void> = Generator<Pause | Prompt, Result, Action>;

export interface Pause {
  kind: 'pause';
  ticks: number;
}

export interface Prompt {
  kind: 'prompt';
  controls: readonly Control[];
  /** The keys that it takes as text. */
  typing: readonly string[];
  /** The ticks after which it gives up waiting. */
  timeout: number;
  /** The ticks after which the script goes on by itself. That is no move, as a timeout is. */
  ticks: number;
  /** A program of the player's may be running or reading the clock, so each tick of a wait counts. */
  clocked: boolean;
  /** Time is itself the choice here, so a host must not speed it up or slow it down. */
  realTime: boolean;
  /** The control that any ordinary key uses. */
  anyKey: string | undefined;
  /** For a host to play when a character is typed that it does not take. */
  refusal: Sound | undefined;
  /** Whether it takes a move of a kind too numerous to list, such as holding a key down. */
  takes: ((action: Action) => boolean) | undefined;
}

/** The machine is busy, and takes no input. */
export function pause(ticks: number): Pause {
  return { kind: 'pause', ticks };
}

/** The machine waits for the player. */
export function prompt(
  controls: readonly Control[],
  {
    typing = [],
    timeout = Infinity,
    ticks = Infinity,
    clocked = false,
    realTime = false,
    anyKey,
    refusal,
    takes,
  }: Partial<Omit<Prompt, 'kind' | 'controls'>> = {},
): Prompt {
  return {
    kind: 'prompt',
    controls,
    typing,
    timeout,
    ticks,
    clocked,
    realTime,
    anyKey,
    refusal,
    takes,
  };
}

export function offers({ controls, takes }: Prompt, id: string): boolean {
  return controls.some((control) => control.id === id && control.enabled) || takes?.(id) === true;
}

export function accepts(open: Prompt, action: Action): boolean {
  if (action === TIMEOUT) return open.timeout < Infinity;
  const key = typedKey(action);
  return (key !== undefined && open.typing.includes(key)) || offers(open, action);
}

/** Tab, the modifiers and the function keys. */
const NOT_ORDINARY = /^(|Tab|Shift|Control|Alt|AltGraph|Meta|OS|Super|Hyper|Fn|\w+Lock|F\d+)$/;

/** What a key would do at a prompt, if anything. */
export function actionForKey(
  { controls, typing, anyKey, takes }: Prompt,
  key: string,
): Action | undefined {
  if (takes?.(typingOf(key))) return typingOf(key);
  const name = keyName(key);
  if (typing.includes(name)) return typingOf(name);
  const shortcut = controls.find((control) => control.enabled && control.keys.includes(name));
  return shortcut?.id ?? (NOT_ORDINARY.test(name) ? undefined : anyKey);
}

/** An action that a prompt accepts, in words. */
export function describe({ controls }: Prompt, action: Action): string {
  const key = typedKey(action);
  if (key !== undefined) return `Type ${key === ' ' ? 'a space' : key}`;
  if (action === TIMEOUT) return 'Time ran out';
  if (action.startsWith(DOWN)) return `Press ${action.slice(DOWN.length)}`;
  if (action.startsWith(UP)) return `Let go of ${action.slice(UP.length)}`;
  return controls.find(({ id }) => id === action)?.label ?? action;
}
