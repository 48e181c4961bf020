/** From version 1 of the database to version 2. Nothing else knows the old forms. */
import * as v from 'valibot';
import { finishOf } from '../../contests/finish.ts';
import { contestIdOf, termsIn } from '../../contests/terms.ts';
import { ifValid } from '../../engine/errors.ts';
import { playThrough } from '../../engine/playback.ts';
import { checkRecording } from '../../engine/recording.ts';
import { findGame } from '../../games/find.ts';
import type { WheelView } from '../../games/wheel/view.ts';
import { readList } from '../../puzzles/list.ts';
import { mergedContests, newContest, storedResultOf, withResults } from './contests.ts';
import { rowsOf, type StoreName, type Upgrade } from './database.ts';
import { newId } from './ids.ts';
import { keyIn, type Contest, type StoredList } from './rows.ts';
import { readSession } from './session-rows.ts';

const anyRecord = v.record(v.string(), v.unknown());
const record = <Value>(
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Record<string, Value>> => v.fallback(v.record(v.string(), value), {});

const OldLists = v.looseObject({
  contests: record(v.string()),
  /** The rows that could not be in a list's file, and their places. */
  unfinished: record(
    v.array(v.object({ at: v.number(), text: v.string(), category: v.string(), clue: v.string() })),
  ),
});

const OldContest = v.object({
  own: v.optional(v.unknown()),
  theirs: v.optional(v.array(v.unknown()), []),
  handedOn: record(v.string()),
});

/** The first release wrote none of the optional fields. */
const OldSession = v.looseObject({
  borrowed: v.boolean(),
  moves: v.number(),
  contest: v.optional(v.string()),
  seeded: v.optional(v.boolean(), false),
  hasResult: v.optional(v.boolean(), false),
  phase: v.optional(v.string()),
});

/** A row that makes no sense stays where it is, and is set aside when it is next read. */
export async function migrate(upgrade: Upgrade): Promise<void> {
  const contests = await moveSettings(upgrade);
  await convertSessions(upgrade, contests);
  await moveLists(upgrade);
}

/** Version 1 kept many things among the settings. Returns the contests' new ids, by their old keys. */
async function moveSettings(upgrade: Upgrade): Promise<Map<string, string>> {
  const contests = new Map<string, string>();
  for (const [key, row] of await rowsOf(upgrade, 'settings')) {
    const [kind, ...rest] = Array.isArray(key) ? key : [key];
    const [, what, game = '', id = ''] =
      /^(days|contest) (\w+) ?(.*)$/s.exec(typeof key === 'string' ? key : '') ?? [];
    const moved: [StoreName, IDBValidKey, unknown][] = [];
    if (kind === 'claim') moved.push(['claims', rest, row]);
    else if (kind === 'set aside') moved.push(['damaged', rest, row]);
    else if (kind === 'shipped' || kind === 'merged') moved.push(['diskChanges', key, row]);
    else if (kind === 'change' && v.is(anyRecord, row))
      moved.push(['diskChanges', key, { ...row, keepsScores: !row.borrowed }]);
    else if (what === 'days' && v.is(v.object({ days: anyRecord }), row))
      for (const [date, day] of Object.entries(row.days))
        moved.push(['days', keyIn(game, date), day]);
    else if (what === 'contest' && v.is(OldContest, row)) {
      const old = v.parse(OldContest, row);
      const fresh = contestIdFor(id, [old.own, ...old.theirs]);
      if (fresh) contests.set(keyIn(game, id), fresh);
      const { contest, isWhole } = contestFrom(old);
      // Two old ids can be one contest now, since an id no longer depends on the version of the rules.
      const newKey = keyIn(game, fresh ?? id);
      const earlier = (await upgrade.objectStore('results').get(newKey)) as Contest | undefined;
      moved.push(['results', newKey, mergedContests(earlier, contest)]);
      if (!isWhole) moved.push(['damaged', ['settings', key], row]);
    } else continue;
    for (const [store, newKey, value] of moved) await upgrade.objectStore(store).put(value, newKey);
    await upgrade.objectStore('settings').delete(key);
  }
  return contests;
}

/** Version 1 kept the results of those who had handed the computer on among their friends'. */
function contestFrom({ own, theirs, handedOn }: v.InferOutput<typeof OldContest>): {
  contest: Contest;
  isWhole: boolean;
} {
  const unclaimed = Object.entries(handedOn);
  const results = [...theirs, ...(own ? [own] : [])].map((json) =>
    ifValid(() => {
      const recording = checkRecording(json);
      const finish = finishOf(findGame(recording.game), recording, 'Your friend');
      if (json === own)
        return storedResultOf({ ...finish, name: 'You', isNamed: false }, recording, '');
      const place = unclaimed.findIndex(([, name]) => name === recording.name);
      return storedResultOf(
        finish,
        recording,
        place < 0 ? undefined : unclaimed.splice(place, 1)[0]?.[0],
      );
    }),
  );
  const sound = results.filter((result) => result !== undefined);
  const contest = withResults({ ...newContest(0), players: handedOn }, sound);
  return { contest, isWhole: sound.length === results.length };
}

async function convertSessions(upgrade: Upgrade, contests: Map<string, string>): Promise<void> {
  const sessions = upgrade.objectStore('sessions');
  for (const [id, old] of await rowsOf(upgrade, 'sessions')) {
    if (typeof id !== 'string' || !v.is(OldSession, old)) continue;
    const { borrowed, contest, phase, ...rest } = v.parse(OldSession, old);
    const row = {
      ...rest,
      kind: contest ? 'contest' : borrowed ? 'taken over' : 'own',
      phase: phase ?? (rest.moves > 0 ? 'under way' : 'fresh'),
    };
    await sessions.put(row, id);
    const stored = await readSession(upgrade, id);
    if (contest) {
      const known = contests.get(keyIn(stored?.row.heading.game ?? '', contest));
      const deal = known ?? contestIdFor(contest, [stored?.recording]) ?? contest;
      await sessions.put({ ...row, deal }, id);
    }
    if (!phase && stored?.row.heading.game === 'wheel') await keepPaper(upgrade, stored.recording);
  }
}

/** Nothing, if none of its recordings can be read. */
function contestIdFor(oldId: string, recordings: readonly unknown[]): string | undefined {
  if (/^daily \d{4}-\d\d-\d\d$/.test(oldId)) return oldId;
  for (const json of recordings) {
    const id = ifValid(() => {
      const recording = checkRecording(json);
      return contestIdOf(termsIn(findGame(recording.game), recording));
    });
    if (id) return id;
  }
  return undefined;
}

/** The first release kept what was printed only in its session. */
async function keepPaper(upgrade: Upgrade, recording: object): Promise<void> {
  const run = ifValid(() => playThrough(findGame('wheel'), checkRecording(recording)));
  const printed = (run?.view() as WheelView | undefined)?.paper ?? '';
  const settings = upgrade.objectStore('settings');
  const row: unknown = await settings.get('paper');
  const text = v.is(v.object({ text: v.string() }), row) ? row.text : '';
  if (!text.includes(printed)) await settings.put({ text: text + printed }, 'paper');
}

/** Version 1 kept lists as files on disk A:. A .LST that is not a list stays there. */
async function moveLists(upgrade: Upgrade): Promise<void> {
  const settings = upgrade.objectStore('settings');
  const setting: unknown = await settings.get('lists');
  const isSound = v.is(anyRecord, setting);
  const { contests, unfinished, ...others } = v.parse(OldLists, isSound ? setting : {});
  if (isSound) await settings.put(others, 'lists');
  for (const [file, bytes] of await rowsOf(upgrade, 'disk')) {
    if (typeof file !== 'string' || !file.endsWith('.LST') || !(bytes instanceof Uint8Array))
      continue;
    const list = ifValid(() => readList(bytes));
    if (!list) continue;
    const rows = list.puzzles.map((puzzle) => ({ category: '', clue: '', ...puzzle }));
    for (const { at, ...row } of unfinished[file] ?? []) rows.splice(at, 0, row);
    // Of two lists with one title, the later has the longer name.
    const addedAt = file.length;
    const [id, { title }, contestSeed] = [newId(), list, contests[file]];
    const stored: StoredList = { id, title, rows, file, addedAt, savedAt: addedAt, contestSeed };
    await upgrade.objectStore('lists').put(stored, id);
    await upgrade.objectStore('disk').delete(file);
  }
}
