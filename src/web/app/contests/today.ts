import { checkDate } from '../../../engine/days.ts';

const DAILY = 'daily ';

/** The player's own calendar day. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function checkDay(value: string): string {
  return checkDate(value === 'today' ? today() : value);
}

/** What a session of that day's game is filed under. */
export function dailyContest(date: string): string {
  return DAILY + date;
}

export function dayOf(contest: string | undefined): string | undefined {
  return contest?.startsWith(DAILY) ? contest.slice(DAILY.length) : undefined;
}

export function inWords(date: string, form: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...form, timeZone: 'UTC' });
}
