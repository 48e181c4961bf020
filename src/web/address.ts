/** The page's URL: `?game=slot&seed=demo&display=crt`, and the game's options. */
import { InputError } from '../engine/errors.ts';
import { addToNotice } from './state.ts';

/** The beginnings of the fragments that hold a recording, and the id of a borrowed session. */
export const LINK = '#r=';
export const BORROWED = '#s=';

export type Parameters = Record<string, string | undefined>;

export function parameter(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** A parameter that passes `check`. A wrong one gets a note, and counts as absent. */
export function checkedParameter<T>(name: string, check: (value: string) => T): T | undefined {
  const value = parameter(name);
  try {
    return value === undefined ? undefined : check(value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    addToNotice(`${error.message} The default is used instead.`);
    return undefined;
  }
}

export function addressOf(parameters: Parameters): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : location.pathname;
}

/** Rewrites the address bar. An undefined value removes its parameter. */
export function amendAddress(changes: Parameters, fragment = location.hash): void {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, '', addressOf({ ...current, ...changes }) + fragment);
}
