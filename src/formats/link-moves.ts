/** Moves as a byte for each action and each wait. Links depend on these tables: never change them. */
import { typingOf, type Action } from '../engine/controls.ts';
import { range } from '../engine/lists.ts';

/** The waits that a link rounds to, in ticks. */
export const ROUND_WAITS = [0, 3, 12, 45, 150, 600];

const NAMED = `spin buy-vowel solve touch release continue key:Enter key:Backspace timeout cancel yes no
  same different ok right wrong reveal end players-1 players-2 players-3 start hold-1 hold-2 hold-3
  collect coin-10p coin-pound refill bet-1 bet-2 bet-3 bet-4 bet-5 break`;

/** Each value that has a byte of its own. Any other is a 0, and is spelt out in a list. */
export class Codes<Value> {
  private readonly bytes: Map<Value, number>;
  private readonly values: Map<number, Value>;

  constructor(...runs: [first: number, values: readonly Value[]][]) {
    const pairs = runs.flatMap(([first, values]) =>
      values.map((value, index) => [value, first + index] as const),
    );
    this.bytes = new Map(pairs);
    this.values = new Map(pairs.map(([value, byte]) => [byte, value]));
  }

  encode(values: readonly Value[]): { bytes: Uint8Array; others: Value[] } {
    return {
      bytes: Uint8Array.from(values, (value) => this.bytes.get(value) ?? 0),
      others: values.filter((value) => !this.bytes.has(value)),
    };
  }

  /** Nothing, if the others run out. */
  decode(bytes: Uint8Array, others: readonly Value[]): Value[] | undefined {
    let used = 0;
    const values = Array.from(bytes, (byte) => this.values.get(byte) ?? others[used++]);
    return values.every((value) => value !== undefined) ? values : undefined;
  }
}

const characters = (first: number, count: number): string[] =>
  range(count).map((index) => String.fromCharCode(first + index));

/** A typed key is its own character, so an answer costs little after the puzzle that it repeats. */
export function actionCodes(): Codes<Action> {
  return new Codes(
    [32, characters(32, 95).map(typingOf)],
    [128, characters(65, 26).map((letter) => `letter:${letter}`)],
    [192, NAMED.split(/\s+/)],
  );
}

export function waitCodes(): Codes<number> {
  return new Codes([16, ROUND_WAITS]);
}
