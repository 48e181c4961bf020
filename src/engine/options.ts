import { oneOf, plainObject } from './errors.ts';

export type Options = Readonly<Record<string, string | undefined>>;

/** An option's values with its default first or, for one that names a file, which files will do. */
export type Choice<Value extends string = string> = readonly Value[] | RegExp;

export type OptionChoices<Chosen extends Options = Options> = {
  readonly [Name in keyof Chosen]-?: Choice<NonNullable<Chosen[Name]>>;
};

export function defaultOf(choice: Choice): string | undefined {
  return choice instanceof RegExp ? undefined : choice[0];
}

export function checkOption(
  name: string,
  value: unknown,
  choice: Choice,
  files: readonly string[],
): string {
  return oneOf(
    name,
    value,
    choice instanceof RegExp ? files.filter((file) => choice.test(file)) : choice,
  );
}

/** Checks the options that were given, and fills in the defaults. */
export function resolveOptions(
  choices: OptionChoices,
  given: object,
  files: readonly string[],
): Record<string, string> {
  const values = new Map<string, unknown>(Object.entries(plainObject('The options', given)));
  for (const name of values.keys()) oneOf('option', name, Object.keys(choices));
  return Object.fromEntries(
    Object.entries(choices).flatMap(([name, choice]) => {
      const value = values.get(name) ?? defaultOf(choice);
      return value === undefined ? [] : [[name, checkOption(name, value, choice, files)]];
    }),
  );
}
