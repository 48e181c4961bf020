import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../engine/words.ts';
import { diskOf } from '../../games/wheel/disk.ts';
import { faultOf, playablePart } from '../../games/wheel/lists.ts';
import type { StoredList } from '../../store/rows.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import type { Host } from '../host.ts';
import { StorageAdvice } from '../storage-advice.tsx';
import { downloadCsv, printList } from './exports.tsx';
import { HideAnswers } from './hide-answers.tsx';
import { addLists, isBlank, labelled, type LabelledList } from './library.ts';
import { A_PAGE, usePages } from './pages.tsx';
import { listSettingsOf } from './settings.ts';
import { addStFiles } from './st-files.ts';

export type ListAction = 'edit' | 'rename' | 'share' | 'homework';

interface LibraryProps {
  host: Host;
  onNew: () => void;
  onPlay: (list: StoredList) => Promise<void>;
  onOpen: (action: ListAction, id: string) => void;
}

export function LibraryDialog({ host, onNew, onPlay, onOpen }: LibraryProps): VNode {
  const { store, notes } = host;
  const [opened, setOpened] = useState<string>();
  const [sought, setSought] = useState('');
  const { draft, hidesAnswers } = listSettingsOf(store).value;
  const all = useMemo(() => labelled(store.lists.rows), [store.lists.rows]);
  const lists = all.filter(({ label }) => label.toLowerCase().includes(sought.toLowerCase()));
  const { first, end, turner } = usePages(lists.length);

  const remove = ({ label, ...list }: LabelledList): void => {
    void store.lists.update(list.id, () => undefined);
    notes.offerUndo(`${label} is deleted.`, () => addLists(store, [list]));
  };
  const copyForSt = async (list: StoredList): Promise<void> => {
    notes.add({ words: await addStFiles(diskOf(store), list) });
  };
  const rowFor = (list: LabelledList): VNode => {
    const { id, label: title, rows } = list;
    const button = (label: string, work: () => unknown, more?: object): VNode => (
      <button aria-label={`${label}: ${title}`} onClick={() => host.attempt(work)} {...more}>
        {label}
      </button>
    );
    const isOpen = opened === id;
    const sound = rows.filter((row) => !faultOf(row)).length;
    const faulty = rows.filter((row) => !isBlank(row)).length - sound;
    const disabled = sound === 0;
    return (
      <li key={id}>
        <p>
          <strong>{title}</strong>
          <span class="small-print">
            {counted(sound, 'puzzle')}
            {faulty > 0 && `, and ${faulty} to mend`}
          </span>
        </p>
        <div class="actions">
          {button('Play', () => onPlay(list), { class: 'primary', disabled })}
          {button('Edit', () => onOpen('edit', id))}
          {button('Share', () => onOpen('share', id), { disabled })}
          {button('Set as homework', () => onOpen('homework', id), { disabled })}
          {button('More', () => setOpened(isOpen ? undefined : id), {
            class: 'quiet',
            'aria-expanded': isOpen,
          })}
        </div>
        {isOpen && (
          <div class="actions more">
            {button('Rename', () => onOpen('rename', id))}
            {button('Print', () => printList(playablePart(list), hidesAnswers), { disabled })}
            {button('Download as CSV', () => downloadCsv(playablePart(list)), { disabled })}
            {button('Copy for the ST', () => copyForSt(list), { disabled })}
            {button('Delete', () => remove(list))}
          </div>
        )}
      </li>
    );
  };
  const footer = (
    <div class="row">
      <button onClick={onNew}>{draft.text ? 'Finish the new list' : 'New list'}</button>
      <HideAnswers store={store} />
    </div>
  );
  return (
    <Dialog title="My lists" class="lists" footer={footer}>
      {(all.length > A_PAGE || sought) && (
        <input
          type="search"
          aria-label="Find a list"
          placeholder="Find a list"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <ul class="library">{lists.slice(first, end).map(rowFor)}</ul>
      {turner}
      <p class="small-print">
        Lists are kept in this browser only. <StorageAdvice />
      </p>
    </Dialog>
  );
}
