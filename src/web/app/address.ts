/** The page's URL, such as `?game=slot&seed=demo&display=crt`, and its entry in the history. */
import { InputError } from '../../engine/errors.ts';
import { defaultOf } from '../../engine/options.ts';
import type { Mode } from '../display/modes.ts';
import { dayOf } from './contests/today.ts';
import { gameInProgress, type Playing, type Showing } from './showing.ts';

/** The beginning of the fragment that holds the id of a borrowed session. */
export const BORROWED = '#s=';

export interface Entry {
  /** The query and the fragment. */
  address: string;
  /** The id of the session that it showed, to which Back, Forward and a refresh return. */
  session?: string;
  /** The key of a recording that it showed, which has no address and lasts only as long as the tab. */
  recording?: string;
}

/** As much of the browser's history as the page needs. */
export interface History {
  current(): Entry;
  push(entry: Entry): void;
  replace(entry: Entry): void;
}

export function browserHistory(): History {
  const write =
    (method: 'pushState' | 'replaceState') =>
    ({ address, ...state }: Entry): void =>
      history[method](state, '', location.pathname + address);
  return {
    current: () => ({
      ...(history.state as object | null),
      address: location.search + location.hash,
    }),
    push: write('pushState'),
    replace: write('replaceState'),
  };
}

export type Parameters = Record<string, string | undefined>;

export function addressOf(parameters: Parameters): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

export function entryFor(showing: Showing, display: Mode | undefined): Entry {
  if (showing.kind === 'chooser') return { address: '' };
  const playing = gameInProgress(showing);
  const session =
    playing?.journal.id ?? (showing.kind === 'watching' ? showing.session : undefined);
  if (showing.kind === 'watching' && showing.fragment)
    return { address: addressOf({ display }) + showing.fragment, session };
  return { address: playing ? addressOfGame(playing, display) : addressOf({ display }), session };
}

/** A drawn seed stays out of the address, or a bookmark would deal the same luck for ever. */
function addressOfGame(
  { card, journal: { id, run, origin }, fragment = '' }: Playing,
  display: Mode | undefined,
): string {
  const daily = dayOf(origin.contest);
  if (daily) return addressOf({ game: card.id, daily, display });
  if (origin.borrowed && !fragment) return addressOf({ game: card.id, display }) + BORROWED + id;
  const chosen = Object.entries(run.game.options).flatMap(([name, choice]) =>
    run.options[name] === defaultOf(choice) || (fragment && name === 'file')
      ? []
      : [[name, run.options[name]] as const],
  );
  const seed = origin.seeded || fragment ? run.seed : undefined;
  return addressOf({ game: card.id, seed, display, ...Object.fromEntries(chosen) }) + fragment;
}

/** An address, taken apart. */
export class Address {
  readonly fragment: string;
  /** A sentence for each parameter that was wrong. */
  readonly faults: string[] = [];

  private readonly query: URLSearchParams;

  constructor(address: string) {
    const { searchParams, hash } = new URL(address, 'https://example.org/');
    [this.query, this.fragment] = [searchParams, hash];
  }

  set(parameters: Parameters): void {
    for (const [name, value] of Object.entries(parameters)) if (value) this.query.set(name, value);
  }

  /** A parameter that passes `check`. A wrong one counts as absent. */
  get<T>(name: string, check: (value: string) => T): T | undefined {
    const value = this.query.get(name);
    try {
      return value === null ? undefined : check(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.faults.push(`${error.message} The default is used instead.`);
      return undefined;
    }
  }
}
