/** Keeping a contest's results. */
import { keyOf, recordingToResult, termsOf, type Terms } from '../../../contests/terms.ts';
import { InputError } from '../../../engine/errors.ts';
import { playThrough } from '../../../engine/playback.ts';
import type { Recording } from '../../../engine/recording.ts';
import { today } from '../../games/calendar.ts';
import type { Store } from '../../store/store.ts';
import { refusalOf } from '../../widgets/notice.tsx';
import type { LoadedGame } from '../catalogue.ts';
import type { Playing } from '../showing.ts';
import { contestRecord, diaryOf } from './records.ts';
import { dayOf } from './today.ts';

/** Only the first attempt is kept. */
export async function keepResult(store: Store, { card, journal }: Playing): Promise<void> {
  const { run, origin } = journal;
  if (!origin.contest) return;
  const record = await contestRecord(store, card.id, origin.contest);
  if (record.value.own || journal.id in record.value.handedOn) return;
  record.change({ own: recordingToResult(run) });
  await noteDay(store, card.id, origin.contest, run.result()?.score);
}

/** Makes the player's result one of the others', under a name. */
export async function setAside(
  store: Store,
  { card, journal }: Playing,
  name: string,
): Promise<void> {
  const record = await contestRecord(store, card.id, journal.origin.contest ?? '');
  const { theirs, handedOn } = record.value;
  if (journal.id in handedOn)
    throw new InputError('Someone else has had a turn since; open the contest’s link again.');
  record.change({
    own: undefined,
    theirs: [...theirs, { ...recordingToResult(journal.run), name }],
    handedOn: { ...handedOn, [journal.id]: name },
  });
}

/** The player's first result on these terms in an ordinary game, such as the one that a friend answers. */
export async function finishedBefore(
  store: Store,
  { page: { game } }: LoadedGame,
  terms: Terms,
): Promise<Recording | undefined> {
  for (const { id, heading, contest } of (await store.sessions.list()).toReversed()) {
    if (contest || heading.game !== terms.game || heading.seed !== terms.seed) continue;
    let found: Recording | undefined;
    await refusalOf(async () => {
      const run = playThrough(game, await store.sessions.recordingOf(id));
      run.settle();
      if (run.result() && keyOf(termsOf(run)) === keyOf(terms)) found = recordingToResult(run);
    });
    if (found) return found;
  }
  return undefined;
}

export async function noteDay(
  store: Store,
  game: string,
  contest: string,
  score?: number,
): Promise<void> {
  const date = dayOf(contest);
  if (!date) return;
  const diary = await diaryOf(store, game);
  const { days } = diary.value;
  const day = { begun: days[date]?.begun ?? today(), score: days[date]?.score ?? score };
  diary.change({ days: { ...days, [date]: day } });
}
