import { oneOf } from './errors.ts';

export type Options = Readonly<Record<string, string | undefined>>;

/** Each option's values, with its default first. */
export type OptionChoices<Chosen extends Options = Options> = {
  readonly [Name in keyof Chosen]-?: readonly NonNullable<Chosen[Name]>[];
};

/** Checks the options that were given, and fills in the rest. */
export function resolveOptions(choices: OptionChoices, given: object): Record<string, string> {
  const values = new Map<string, unknown>(Object.entries(given));
  for (const name of values.keys()) oneOf('option', name, Object.keys(choices));
  return Object.fromEntries(
    Object.entries(choices).map(([name, valid]) => [
      name,
      oneOf(name, values.get(name) ?? valid[0], valid),
    ]),
  );
}
