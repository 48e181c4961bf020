import { checkDate } from '../../engine/days.ts';

/** The player's own calendar day. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function checkDay(value: string): string {
  return checkDate(value === 'today' ? today() : value);
}
