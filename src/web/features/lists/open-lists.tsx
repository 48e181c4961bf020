/** The ways into My lists. */
import { at } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import type { List } from '../../../puzzles/list.ts';
import type { StoredList } from '../../store/rows.ts';
import type { Host } from '../host.ts';
import { openNewGame } from '../new-game/open-new-game.tsx';
import { addLists, rowsOf, titleOf } from './library.ts';
import { MyLists, type Step } from './my-lists.tsx';
import { listSettingsOf } from './settings.ts';

async function load({ store }: Host): Promise<void> {
  await Promise.all([store.lists.load(), listSettingsOf(store).load()]);
}

function show(host: Host, first: Step): void {
  host.openDialog(<MyLists host={host} first={first} />);
}

/** With no list yet, or one half typed, it opens at a new list. */
export async function openLists(host: Host): Promise<void> {
  await load(host);
  const isBegun = listSettingsOf(host.store).value.draft.text !== '';
  show(host, { at: isBegun || host.store.lists.rows.size === 0 ? 'new' : 'library' });
}

export async function openLibrary(host: Host): Promise<void> {
  await load(host);
  show(host, { at: 'library' });
}

/** Pasted text goes after whatever has already been typed. */
export async function openNewList(host: Host, given: File | string): Promise<void> {
  await load(host);
  const settings = listSettingsOf(host.store);
  const { draft } = settings.value;
  if (typeof given === 'string' && !draft.text.includes(given))
    settings.change({ draft: { ...draft, text: `${draft.text}\n${given}`.replace(/^\n/, '') } });
  show(host, { at: 'new', file: typeof given === 'string' ? undefined : given });
}

/** A list that came in a link is one to be played, so the answers are hidden. */
export async function keepSharedList({ store }: Host, list: List): Promise<StoredList> {
  (await listSettingsOf(store).load()).change({ hidesAnswers: true });
  return at(await addLists(store, [{ title: list.title, rows: rowsOf(list) }]), 0).list;
}

export async function offerSharedList(host: Host, list: List): Promise<void> {
  const { file } = await keepSharedList(host, list);
  await openLibrary(host);
  host.notes.add({
    words: `${titleOf(list)} is in your lists, with its ${counted(list.puzzles.length, 'answer')} hidden.`,
    action: { label: 'Play it', run: () => openNewGame(host, 'wheel', { file }) },
  });
}
