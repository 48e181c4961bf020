/** The page's URL, such as `?game=slot&seed=demo&display=crt`, or an element's attributes. */
import { defaultOf, type Options } from '../../engine/options.ts';
import type { Run } from '../../engine/run.ts';

/** The beginning of the fragment that names a stored session. */
export const SESSION_FRAGMENT = '#s=';

export interface Address {
  parameter(name: string): string | undefined;
  /** The fragment, or any text that may hold a link. */
  link: string;
}

/** From a URL, whole or only from its `?` or `#`. */
export function parseAddress(url: string): Address {
  const query = new URLSearchParams(/^[^#?]*(\?[^#]*)/.exec(url)?.[1]);
  return {
    parameter: (name) => query.get(name) ?? undefined,
    link: url.replace(/^[^#]*(?=#)/, ''),
  };
}

/** The query of the first of the page's addresses in some text, without any full stop after it. */
export function queryIn(text: string): string | undefined {
  const [, query] = /(?:^\s*|\/|\.html)(\?(?:[^\s#]*&)?game=[^\s#<>"]*)/.exec(text) ?? [];
  return query && withoutPunctuation(query);
}

/** Chat programs leave a link's end to guesswork, so a sentence's punctuation may have joined it. */
export function withoutPunctuation(text: string): string {
  return text.replace(/[.,;:!?)\]'’”]+$/, '');
}

export function queryOf(parameters: Options): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

/** Those that are not at their defaults. */
export function chosenOptions({
  game,
  options,
}: Pick<Run, 'game'> & { options: Options }): Options {
  return Object.fromEntries(
    Object.entries(game.options).flatMap(([name, choice]) =>
      options[name] === defaultOf(choice) ? [] : [[name, options[name]]],
    ),
  );
}
