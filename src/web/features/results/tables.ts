/** The tables that Results lists: one for each contest, and one for each week of a daily game. */
import { mondayOf } from '../../../contests/league.ts';
import { counted } from '../../../engine/words.ts';
import { CARDS } from '../../games/cards.ts';
import { dateInWords, dayOf } from '../../session/calendar.ts';
import type { Contest } from '../../store/rows.ts';
import { titleOf } from '../lists/library.ts';

/** Which table: a contest's, or with `isLeague` the league of that day's week. */
export interface TableId {
  game: string;
  contest: string;
  isLeague?: boolean;
}

export interface Listed {
  id: TableId;
  title: string;
  details: string;
}

const DAILY_TITLES: Partial<Record<string, string>> = {
  wheel: 'Daily puzzle',
  fruit: 'Daily 30 spins',
};

export function tableAt(key: string): TableId {
  const space = key.indexOf(' ');
  return { game: key.slice(0, space), contest: key.slice(space + 1) };
}

export function titleFor({ game, contest, isLeague }: TableId, row?: Contest): string {
  const date = dayOf(contest);
  const dayAndMonth = (day: string): string => dateInWords(day, { day: 'numeric', month: 'long' });
  if (date) {
    const when = isLeague ? `week of ${dayAndMonth(mondayOf(date))}` : dayAndMonth(date);
    return `${DAILY_TITLES[game] ?? game}, ${when}`;
  }
  return row?.list ? titleOf(row.list) : (CARDS.find(({ id }) => id === game)?.title ?? game);
}

/** The latest first. A week in which nobody else's result has come is left to Past days. */
export function listed(rows: ReadonlyMap<string, Contest>): Listed[] {
  const tables = new Map<string, { id: TableId; rows: Contest[] }>();
  for (const [key, row] of [...rows].sort(([, a], [, b]) => b.addedAt - a.addedAt)) {
    const id = tableAt(key);
    const date = dayOf(id.contest);
    const group = date ? `${id.game} week ${mondayOf(date)}` : key;
    const table = tables.get(group) ?? { id: { ...id, isLeague: !!date }, rows: [] };
    table.rows.push(row);
    tables.set(group, table);
  }
  return [...tables.values()].flatMap(({ id, rows: all }) => {
    const [row] = all;
    const results = all.flatMap((each) => each.results);
    const isShown = id.isLeague
      ? results.some(({ session }) => session === undefined)
      : results.length > 0 || row?.isSetHere;
    if (!row || !isShown) return [];
    const since =
      row.addedAt > 0 && new Date(row.addedAt).toLocaleDateString([], { dateStyle: 'medium' });
    const more = id.isLeague ? [] : [since, `seed ${id.contest.replace(/^\S+ /, '')}`];
    const details = [counted(results.length, 'result'), ...more].filter(Boolean).join(' · ');
    return { id, title: titleFor(id, row), details };
  });
}
