/** The lists that teachers have set. A contest's row has its own, apart from My lists. */
import type { FindList } from '../../../formats/link.ts';
import { fingerprintOf } from '../../../puzzles/fingerprint.ts';
import type { List } from '../../../puzzles/list.ts';
import { playablePart } from '../../games/wheel/lists.ts';
import type { Store } from '../../store/store.ts';
import type { StoredContest } from '../../session/contest-results.ts';

/** It reads the store once, when it is first asked. */
export function listFinder(store: Store): FindList {
  let known: Promise<Map<string, List>> | undefined;
  return async (fingerprint) => (await (known ??= listsIn(store))).get(fingerprint);
}

/** Whoever has the list in My lists has its answers, and so counts as its teacher. */
export async function keepSetList(store: Store, contest: StoredContest, list: List): Promise<void> {
  const fingerprint = fingerprintOf(list);
  const isMine = [...(await store.lists.load()).values()].some(
    (mine) =>
      mine.rows.length >= list.puzzles.length && fingerprintOf(playablePart(mine)) === fingerprint,
  );
  await contest.update((row) => ({ list, ...row, ...(isMine && { isSetHere: true }) }));
}

async function listsIn({ lists, results }: Store): Promise<Map<string, List>> {
  const mine = [...(await lists.load()).values()].map(playablePart);
  const set = [...(await results.load()).values()].flatMap(({ list }) => list ?? []);
  return new Map([...mine, ...set].map((list) => [fingerprintOf(list), list]));
}
