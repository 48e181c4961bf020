/** Numbers are doubles, kept to the machine's range and printed as it prints them. */
import { chr } from '../characters.ts';
import { wordIn, wordText } from '../memory.ts';
import { fail } from '../reports.ts';

export const LARGEST = 1.701411834e38;
const SMALLEST = 2.938735877e-39;

/** A little less than the last of the machine's 32 bits. What it could not tell apart is equal. */
const RESOLUTION = 1 / 0x4_0000_0000;

export const NUMBER_BYTES = 5;
const EXPONENT_BIAS = 160;
const TOP_BIT = 0x8000_0000;

export function inRange(value: number): number {
  const size = Math.abs(value);
  if (size <= LARGEST) return size < SMALLEST ? 0 : value;
  return fail('6');
}

export function difference(left: number, right: number): number {
  const result = left - right;
  return Math.abs(result) <= Math.abs(left) * RESOLUTION ? 0 : result;
}

/** `INT`. */
export function floor(value: number): number {
  const nearest = Math.floor(value + 0.5);
  return nearest > value && difference(value, nearest) !== 0 ? nearest - 1 : nearest;
}

export function rounded(value: number): number {
  return (value | 0) === value ? value : floor(value + 0.5);
}

/** Rounded, for a statement that takes a number from 0 to `most`. */
export function whole(value: number, most = 0xffff): number {
  const result = rounded(value);
  return result >= 0 && result <= most ? result : fail('B');
}

/** For a row, a column or a pixel, whose sign the machine ignores. */
export function unsigned(value: number, most = 0xff): number {
  return whole(Math.abs(rounded(value)), most);
}

/** The machine holds these in a form that is quicker to work with. */
export function isSmall(value: number): boolean {
  return (value | 0) === value && Math.abs(value) <= 0xffff;
}

/** `STR$`: up to eight digits. */
export function formatNumber(value: number): string {
  if (isSmall(value)) return String(value);
  if (value < 0) return `-${formatNumber(-value)}`;
  const [mantissa = '', power = ''] = value.toExponential(7).split('e');
  const trimmed = mantissa.replace(/\.?0*$/, '');
  const digits = trimmed.replace('.', '');
  const beforePoint = Number(power) + 1;
  if (beforePoint > 8 || beforePoint < -4) return `${trimmed}E${power}`;
  if (beforePoint === 0) return `0.${digits}`;
  if (beforePoint < 0) return `.${'0'.repeat(-beforePoint)}${digits}`;
  if (digits.length <= beforePoint) return digits.padEnd(beforePoint, '0');
  return `${digits.slice(0, beforePoint)}.${digits.slice(beforePoint)}`;
}

/** The five bytes: a small integer if the first is 0, or else an exponent and a signed mantissa. */
export function encodeNumber(value: number): string {
  if (isSmall(value) || Math.abs(value) < SMALLEST)
    return `\0${value <= -1 ? '\xff' : '\0'}${wordText(value)}\0`;
  let [mantissa, exponent] = [Math.min(Math.abs(value), LARGEST), EXPONENT_BIAS];
  for (; mantissa < TOP_BIT; exponent--) mantissa *= 2;
  for (; Math.round(mantissa) >= 2 * TOP_BIT; exponent++) mantissa /= 2;
  const bits = Math.round(mantissa) - (value < 0 ? 0 : TOP_BIT);
  return chr(exponent, ...[24, 16, 8, 0].map((shift) => (bits >>> shift) & 0xff));
}

export function decodeNumber(text: string, start: number): number {
  const byte = (index: number): number => text.charCodeAt(start + index) || 0;
  if (byte(0) === 0) return wordIn(text, start + 2) - (byte(1) ? 0x10000 : 0);
  const mantissa = (TOP_BIT | (byte(1) << 24) | (byte(2) << 16) | (byte(3) << 8) | byte(4)) >>> 0;
  return doubled(byte(1) & 0x80 ? -mantissa : mantissa, byte(0) - EXPONENT_BIAS);
}

/** Times a whole power of two. */
export function doubled(value: number, times: number): number {
  for (; times > 0; times--) value *= 2;
  for (; times < 0; times++) value /= 2;
  return value;
}
