const DAILY = 'daily ';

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
