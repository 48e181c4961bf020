/**
 * Compression for a few hundred bytes, where deflate's tables would cost more than they save. It is
 * a binary arithmetic coder that predicts each bit from the bytes before it, and has already seen a
 * sample. Links depend on every number here. It uses only arithmetic that all engines round alike.
 */

/** How many earlier bytes each prediction looks at, from the most general to the most particular. */
const ORDERS = [0, 1, 2, 3, 4, 6];
const TABLE_BITS = 20;
const MOST_COUNT = 255;
/** How much of each count, and how much besides, is lent to the more general prediction. */
const DISCOUNT = 0.85;
const DOUBT = 0.25;
const CERTAINTY = 0x10000;

/** For each context, how often a 0 and a 1 came next. */
export type Counts = Uint8Array;

export function countsFrom(sample: Uint8Array): Counts {
  const counts = new Uint8Array(2 << TABLE_BITS);
  predict(counts, sample.length, (_, index, shift) => bitOf(sample, index, shift));
  return counts;
}

export function compress(bytes: Uint8Array, counts: Counts): Uint8Array {
  const output: number[] = [];
  const interval = new Interval((settled) => output.push(settled));
  predict(counts.slice(), bytes.length, (chance, index, shift) =>
    interval.narrow(interval.split(chance), bitOf(bytes, index, shift)),
  );
  return Uint8Array.from([...output, interval.lastByte]);
}

export function decompress(packed: Uint8Array, length: number, counts: Counts): Uint8Array {
  let [value, read] = [0, 0];
  const readByte = (): number => (value = ((value << 8) | (packed[read++] ?? 0)) >>> 0);
  while (read < 4) readByte();
  const interval = new Interval(readByte);
  return predict(counts.slice(), length, (chance) => {
    const split = interval.split(chance);
    return interval.narrow(split, Number(value <= split));
  });
}

/** The range of 32-bit numbers that still stand for the bits so far. */
class Interval {
  private low = 0;
  private high = 0xffffffff;

  constructor(private readonly onSettled: (byte: number) => void) {}

  /** With zeros after it, it lies within the range. */
  get lastByte(): number {
    return this.high >>> 24;
  }

  /** Numbers up to this one stand for a 1. */
  split(chanceOfOne: number): number {
    const share = Math.min(Math.max(Math.floor(chanceOfOne * CERTAINTY), 1), CERTAINTY - 1);
    return this.low + Math.floor(((this.high - this.low) * share) / CERTAINTY);
  }

  narrow(split: number, bit: number): number {
    if (bit) this.high = split;
    else this.low = split + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      this.onSettled(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return bit;
  }
}

/** Asks `decide` for each bit in turn, with the chance of a 1, and learns from the answer. */
function predict(
  counts: Counts,
  length: number,
  decide: (chanceOfOne: number, index: number, shift: number) => number,
): Uint8Array {
  const bytes = new Uint8Array(length);
  const slots = new Int32Array(ORDERS.length);
  for (let index = 0; index < length; index++) {
    const contexts = ORDERS.map((order) => hashOf(bytes, index, order));
    let partial = 1;
    for (let shift = 7; shift >= 0; shift--) {
      let chance = 0.5;
      for (let order = 0; order < ORDERS.length; order++) {
        const slot = (mix(contexts[order] ?? 0, partial) >>> (32 - TABLE_BITS)) * 2;
        slots[order] = slot;
        chance = refined(chance, counts[slot] ?? 0, counts[slot + 1] ?? 0);
      }
      const bit = decide(chance, index, shift);
      learn(counts, slots, bit);
      partial = partial * 2 + bit;
    }
    bytes[index] = partial;
  }
  return bytes;
}

/** Kneser-Ney smoothing: a context's own counts, over what the more general ones said. */
function refined(chance: number, zeros: number, ones: number): number {
  const lent = DOUBT + DISCOUNT * (Math.sign(zeros) + Math.sign(ones));
  return (Math.max(ones - DISCOUNT, 0) + lent * chance) / (zeros + ones + DOUBT);
}

/** A more general context learns only what was news to the more particular one. */
function learn(counts: Counts, slots: Int32Array, bit: number): void {
  for (let order = slots.length - 1; order >= 0; order--) {
    const place = (slots[order] ?? 0) + bit;
    const count = counts[place] ?? 0;
    counts[place] = Math.min(count + 1, MOST_COUNT);
    if (count > 0) return;
  }
}

function hashOf(bytes: Uint8Array, end: number, order: number): number {
  let hash = mix(1, order);
  for (let back = 1; back <= order; back++) hash = mix(hash, bytes[end - back] ?? 0);
  return hash;
}

function mix(hash: number, byte: number): number {
  const mixed = Math.imul(hash + byte, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

function bitOf(bytes: Uint8Array, index: number, shift: number): number {
  return ((bytes[index] ?? 0) >> shift) & 1;
}
