/** Input that cannot be used. The message is one sentence, fit to show to whoever supplied it. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A well-formed recording whose moves are not a game that these rules would have played. */
export class DivergenceError extends InputError {
  override name = 'DivergenceError';

  constructor(moveNumber: number, cause: string) {
    super(`The recording diverges at move ${moveNumber}: ${cause}.`);
  }
}

const LONGEST_QUOTE = 40;

/** Somebody's value, made short and printable enough to stand in a message. */
export function quote(value: unknown): string {
  if (typeof value !== 'string') return String(value).slice(0, LONGEST_QUOTE);
  const shown = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return JSON.stringify(shown);
}

/** Refuses `null`, a `Map`, a list and the like, whose contents `Object.entries` would miss. */
export function plainObject<T>(what: string, value: T): T {
  if (Object.prototype.toString.call(value) === '[object Object]') return value;
  throw new InputError(`${what} must be a plain object.`);
}

/** Returns `value` if it is one of `valid`, and otherwise throws an error that lists them. */
export function oneOf<T extends string>(what: string, value: unknown, valid: readonly T[]): T {
  const found = valid.find((candidate) => candidate === value);
  if (found !== undefined) return found;
  const choices = valid.length > 0 ? `choose from ${valid.join(', ')}` : 'there are none';
  throw new InputError(`Unknown ${what} ${quote(value)}; ${choices}.`);
}

/** Does some work, and returns the message of the `InputError` that it throws, if any. */
export async function errorMessageOf(
  work: () => unknown,
  subject?: string,
): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return subject ? `${subject}: ${error.message}` : error.message;
  }
}

/** The result of some work, or nothing if it throws an `InputError`. */
export function ifValid<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
