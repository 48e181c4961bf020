import type { Area } from '../framebuffer/area.ts';

/** Something the player can do. Hit-testing, shortcuts and the page's buttons all come from this. */
export interface PublicControl {
  id: string;
  label: string;
  enabled: boolean;
  /** Shortcuts, named as `KeyboardEvent.key` names them, with letters in capitals. */
  keys: readonly string[];
  /** Where it is on the screen, in framebuffer pixels. */
  area?: Area;
  /** A double click, or a hold that presses `release` when it ends. Otherwise a plain click. */
  gesture?: 'double' | 'hold';
}

/** A control as a game declares it, with what only the page needs. */
export interface Control extends PublicControl {
  /** What its button shows, where the label would take too much room. */
  cap?: string;
  /** The name of a set of like controls, which are laid out and read out together. */
  group?: string;
  /** A word for what sets it apart just now, such as `called` or `selected`. */
  marked?: string;
  /** Whether it answers one question, so that the next prompt's control of that id is another. */
  isAnswer?: boolean;
}

/** A move: a control's id, a typed key, or `TIMEOUT`. */
export type Action = string;

export const TIMEOUT: Action = 'timeout';

/** The control that ends a `hold`. */
export const RELEASE = 'release';

/** Before a key's name, the moves that hold it down for a running program and let it go. */
export const [DOWN, UP] = ['down:', 'up:'];

const TYPED = 'key:';

export function typingOf(key: string): Action {
  return TYPED + key;
}

/** The key that an action typed, if it typed one. */
export function typedKey(action: Action): string | undefined {
  return action.startsWith(TYPED) ? action.slice(TYPED.length) : undefined;
}

/** A key's name as prompts list it. */
export function keyName(key: string): string {
  return key.length === 1 ? key.toUpperCase() : key;
}
