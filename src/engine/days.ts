/** Calendar days, written as YYYY-MM-DD. None of this depends on a time zone. */
import { InputError, quote } from './errors.ts';

export const FIRST_DAY = '2026-12-01';

const DAY_MS = 86_400_000;

/** From 0, for the first day. */
export function dayNumberOf(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;
}

export function dateOf(dayNumber: number): string {
  return new Date(Date.parse(FIRST_DAY) + dayNumber * DAY_MS).toISOString().slice(0, 10);
}

export function checkDate(date: unknown): string {
  const number =
    typeof date === 'string' && /^\d{4}-\d\d-\d\d$/.test(date) ? dayNumberOf(date) : NaN;
  if (Number.isNaN(number) || dateOf(number) !== date)
    throw new InputError(`${quote(date)} is not a date: write it as ${FIRST_DAY}.`);
  if (number < 0) throw new InputError(`There is no daily game before ${FIRST_DAY}.`);
  return date;
}

export function dailySeed(date: string): string {
  return `daily-${date}`;
}
