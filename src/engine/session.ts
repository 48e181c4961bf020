import type { Frame } from '../framebuffer/surface.ts';
import type { Action, PublicControl as Control } from './controls.ts';
import { InputError, quote } from './errors.ts';
import type { Files } from './disk.ts';
import type { Result } from './game.ts';
import type { Recording } from './recording.ts';
import type { Run } from './run.ts';
import { actionForKey, offers } from './script.ts';

/** A game in progress, as other programs see it. See docs/library.md. */
export interface Session<View = unknown> {
  /** Ticks since the start, 50 to the second. */
  readonly tick: number;
  /** The open prompt's controls, disabled ones included. Empty while the machine is busy. */
  controls(): Control[];
  /** The keys that the open prompt takes as text. */
  typing(): string[];
  /** Uses a control. Returns false, and changes nothing, if it is not enabled now. */
  press(id: string): boolean;
  /** The same for a shortcut or a typed key, named as `KeyboardEvent.key` names it. */
  key(key: string): boolean;
  /** Lets time pass. */
  step(ticks?: number): void;
  /** Lets time pass until a prompt is open. */
  settle(): void;
  /** What the player can see now, as fresh JSON. */
  view(): View;
  /** Null until the session's first game has ended. */
  result(): Result | null;
  /** The picture now. The next call may reuse its arrays. */
  frame(): Frame;
  /** A copy of the session's files, by name. */
  disk(): Files;
  /** Everything so far, as fresh JSON. */
  recording(): Recording;
}

export function sessionOf<View>(run: Run<View>): Session<View> {
  const attempt = (action: Action | undefined): boolean => {
    if (action !== undefined) run.act(action);
    return action !== undefined;
  };
  return {
    get tick() {
      return run.tick;
    },
    controls: () => run.prompt?.controls.map(publicControl) ?? [],
    typing: () => [...(run.prompt?.typing ?? [])],
    press: (id) => attempt(run.prompt && offers(run.prompt, id) ? id : undefined),
    key(key) {
      if (typeof key !== 'string') throw new InputError(`A key must be text, not ${quote(key)}.`);
      return attempt(run.prompt && actionForKey(run.prompt, key));
    },
    step: (ticks = 1) => run.advanceTo(checkTicks(run.tick + checkTicks(ticks))),
    settle: () => run.settle(),
    view: () => run.view(),
    result: () => run.result(),
    frame: () => run.draw().frame,
    disk: () => run.disk.files(),
    recording: () => run.recording(),
  };
}

export function checkTicks(ticks: number): number {
  if (Number.isSafeInteger(ticks) && ticks >= 0) return ticks;
  throw new InputError(`Ticks must be a whole number from 0, not ${quote(ticks)}.`);
}

function publicControl({ id, label, enabled, keys, area, gesture }: Control): Control {
  return {
    id,
    label,
    enabled,
    keys: [...keys],
    ...(area && { area: { ...area } }),
    ...(gesture && { gesture }),
  };
}
