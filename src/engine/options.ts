import { oneOf, plainObject } from './errors.ts';

export type Options = Readonly<Record<string, string | undefined>>;

/**
 * An option's values, with its default first. One with no default has instead a pattern for the
 * files that it may name, or a function that checks a value and gives it in its usual spelling.
 */
export type Choice<Value extends string = string> =
  readonly Value[] | RegExp | ((value: unknown) => string);

export type OptionChoices<Chosen extends Options = Options> = {
  readonly [Name in keyof Chosen]-?: Choice<NonNullable<Chosen[Name]>>;
};

export function defaultOf(choice: Choice): string | undefined {
  return 'at' in choice ? choice[0] : undefined;
}

export function checkOption(
  name: string,
  value: unknown,
  choice: Choice,
  files: readonly string[],
): string {
  const text = typeof value === 'number' ? String(value) : value;
  if (typeof choice === 'function') return choice(text);
  return oneOf(
    name,
    text,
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
