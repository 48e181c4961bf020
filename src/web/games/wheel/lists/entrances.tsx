/** The ways into My lists. */
import { counted } from '../../../../engine/words.ts';
import { isLink, LIST_FRAGMENT } from '../../../../formats/link-text.ts';
import { readListLink } from '../../../../formats/link.ts';
import type { Arrival, Host } from '../../card.ts';
import { diskOf } from '../disk/rules.ts';
import { memoryOf } from './memory.ts';
import { MyLists, type Step } from './my-lists.tsx';
import { listsOn, shelve, titleOf } from './shelf.ts';

/** In bytes: a text file that someone has put a link in. */
const LONGEST_LETTER = 64 * 1024;

async function load(host: Host): Promise<void> {
  await Promise.all([diskOf(host).load(), memoryOf(host).load()]);
}

function show(host: Host, first: Step): void {
  const onLink = async (text: string): Promise<void> => (await takeLink(text, host)).offer();
  host.openDialog(<MyLists host={host} first={first} onLink={onLink} />);
}

/** With no list yet, or one half typed, the shelf is passed over. */
export async function openLists(host: Host): Promise<void> {
  await load(host);
  const isBegun = memoryOf(host).value.draft.text !== '';
  show(host, { at: isBegun || listsOn(diskOf(host).files).length === 0 ? 'new' : 'shelf' });
}

export async function openShelf(host: Host): Promise<void> {
  await load(host);
  show(host, { at: 'shelf' });
}

/** Pasted text goes after whatever has already been typed. */
export async function takeWords(given: File | string, host: Host): Promise<void> {
  const text = typeof given === 'string' ? given : await given.slice(0, LONGEST_LETTER).text();
  if (!text.includes('\0') && isLink(text, [LIST_FRAGMENT]))
    return (await takeLink(text, host)).offer();
  await load(host);
  const memory = memoryOf(host);
  const { draft } = memory.value;
  if (typeof given === 'string' && !draft.text.includes(given))
    memory.change({ draft: { ...draft, text: `${draft.text}\n${given}`.replace(/^\n/, '') } });
  show(host, { at: 'new', file: typeof given === 'string' ? undefined : given });
}

export async function takeLink(text: string, host: Host): Promise<Arrival> {
  const list = readListLink(text);
  await load(host);
  const file = await shelve(diskOf(host), list);
  memoryOf(host).change({ hidesAnswers: true });
  const news = {
    words: `${titleOf(list)} is in your lists, with its ${counted(list.puzzles.length, 'answer')} hidden.`,
    action: {
      label: 'Play it',
      run: () => host.attempt(() => host.openNewGame('wheel', { file })),
    },
  };
  return { options: { file }, offer: () => show(host, { at: 'shelf', news }) };
}
