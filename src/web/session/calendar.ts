import { checkDate, dayNumberOf } from '../../engine/days.ts';
import { InputError } from '../../engine/errors.ts';

/** The player's own calendar day. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function checkDay(value: string): string {
  return checkDate(value === 'today' ? today() : value);
}

/** Tomorrow has already come for a friend further east. */
export function refuseFuture(date: string | undefined): void {
  if (date && dayNumberOf(date) > dayNumberOf(today()) + 1)
    throw new InputError(
      `That daily game is for ${dateInWords(date, { dateStyle: 'long' })}, so come back then.`,
    );
}

export function dateInWords(date: string, form: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...form, timeZone: 'UTC' });
}

const DAILY = 'daily ';

/** The id of the contest that is that day's game. */
export function dailyContest(date: string): string {
  return DAILY + date;
}

/** The date of a contest that is a daily game. */
export function dayOf(contest: string | undefined): string | undefined {
  return contest?.startsWith(DAILY) ? contest.slice(DAILY.length) : undefined;
}
