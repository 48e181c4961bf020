/** SIN, LN and the rest, from series, since those of `Math` differ between JavaScript engines. */
import { fail } from '../reports.ts';
import { doubled, inRange, isSmall } from './numbers.ts';

const TURN = 2 * Math.PI;

export function sin(angle: number): number {
  return sineOfTurns(angle / TURN);
}

export function cos(angle: number): number {
  return sineOfTurns(angle / TURN + 0.25);
}

export function tan(angle: number): number {
  return inRange(sin(angle) / cos(angle));
}

export function atn(slope: number): number {
  const halved = (x: number): number => x / (1 + Math.sqrt(1 + x * x));
  return 8 * oddSeries(halved(halved(halved(slope))), -1);
}

export function asn(sine: number): number {
  return 2 * atn(sine / (1 + sqr(1 - sine * sine)));
}

export function acs(cosine: number): number {
  return cosine === 1 ? 0 : Math.PI / 2 - asn(cosine);
}

export function sqr(value: number): number {
  return value < 0 ? fail('A') : Math.sqrt(value);
}

export function ln(value: number): number {
  if (value <= 0) fail('A');
  let twos = 0;
  for (; value > Math.SQRT2; twos++) value /= 2;
  for (; value < Math.SQRT1_2; twos--) value *= 2;
  return twos * Math.LN2 + 2 * oddSeries((value - 1) / (value + 1), 1);
}

export function exp(power: number): number {
  if (Math.abs(power) > 100) return power < 0 ? 0 : fail('6');
  const twos = Math.round(power / Math.LN2);
  const rest = power - twos * Math.LN2;
  let total = 1;
  for (let term = 14; term > 0; term--) total = 1 + (total * rest) / term;
  return inRange(doubled(total, twos));
}

/** `^`. The machine goes by logarithms, and so refuses any negative base. */
export function raised(base: number, power: number): number {
  if (base === 0) return power < 0 ? fail('6') : Number(power === 0);
  if (base < 0 || power < 0 || !isSmall(power)) return exp(power * ln(base));
  let result = 1;
  for (; power > 0; power >>= 1, base *= base) if (power & 1) result *= base;
  return inRange(result);
}

/** Working in turns makes SIN PI exactly 0, as it is on the machine. */
function sineOfTurns(turns: number): number {
  const part = turns - Math.floor(turns + 0.5);
  const angle = TURN * (Math.abs(part) > 0.25 ? Math.sign(part) / 2 - part : part);
  let total = 1;
  for (let term = 22; term > 0; term -= 2)
    total = 1 - (total * angle * angle) / (term * (term + 1));
  return Math.max(-1, Math.min(1, angle * total));
}

/** x ± x³/3 + x⁵/5 ± …, for an x below a fifth. */
function oddSeries(x: number, sign: number): number {
  let total = 0;
  for (let term = 23; term > 0; term -= 2) total = 1 / term + sign * x * x * total;
  return x * total;
}
