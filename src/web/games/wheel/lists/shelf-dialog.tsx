import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../../engine/words.ts';
import { without } from '../../../store/merging.ts';
import { isPersistent } from '../../../store/persistence.ts';
import { Dialog } from '../../../widgets/dialog.tsx';
import { fetched } from '../../../widgets/fetched.ts';
import { useNotice, type Note } from '../../../widgets/notice.tsx';
import type { Host } from '../../card.ts';
import { diskOf } from '../disk/rules.ts';
import { keepUnfinished, openToEdit } from './editing.ts';
import { downloadCsv, printList } from './exports.tsx';
import { HideAnswers } from './hide-answers.tsx';
import { memoryOf } from './memory.ts';
import { labelAmong, shelve, titleOf, type Shelved } from './shelf.ts';

export type Errand = 'edit' | 'rename' | 'share';

interface ShelfProps {
  host: Host;
  onClose: () => void;
  lists: readonly Shelved[];
  /** What has just happened. */
  news: Note | undefined;
  onNew: () => void;
  onPlay: (name: string) => Promise<void>;
  onOpen: (errand: Errand, name: string) => void;
}

export function ShelfDialog({
  host,
  onClose,
  lists,
  news,
  onNew,
  onPlay,
  onOpen,
}: ShelfProps): VNode {
  const { notice, show, attempt } = useNotice();
  const [opened, setOpened] = useState<string>();
  const [mayBeCleared, setMayBeCleared] = useState(false);
  const { draft, hidesAnswers } = memoryOf(host).value;
  useEffect(() => show(news), [news]);
  useEffect(() => void isPersistent().then((isSafe) => setMayBeCleared(!isSafe)), []);

  const remove = async (list: Shelved): Promise<void> => {
    const { puzzles } = openToEdit(host, list);
    await diskOf(host).change((files) => without(files, list.name));
    keepUnfinished(host, list.name, []);
    const run = (): void =>
      attempt(async () => keepUnfinished(host, await shelve(diskOf(host), list), puzzles));
    show({ words: `${titleOf(list)} is deleted.`, action: { label: 'Undo', run } });
  };
  const copyForSt = async (list: Shelved): Promise<void> => {
    const { addStFiles } = await fetched('The importer', import('./st-files.ts'));
    show({ words: await addStFiles(diskOf(host), list) });
  };
  const rowFor = (list: Shelved): VNode => {
    const { name } = list;
    const title = labelAmong(lists, list);
    const button = (label: string, work: () => unknown, more?: object): VNode => (
      <button aria-label={`${label}: ${title}`} onClick={() => attempt(work)} {...more}>
        {label}
      </button>
    );
    const isOpen = opened === name;
    return (
      <li key={name}>
        <p>
          <strong>{title}</strong>
          <span class="small-print">{counted(list.puzzles.length, 'puzzle')}</span>
        </p>
        <div class="actions">
          {button('Play', () => onPlay(name), { class: 'primary' })}
          {button('Edit', () => onOpen('edit', name))}
          {button('Share', () => onOpen('share', name))}
          {button('More', () => setOpened(isOpen ? undefined : name), {
            class: 'quiet',
            'aria-expanded': isOpen,
          })}
        </div>
        {isOpen && (
          <div class="actions more">
            {button('Rename', () => onOpen('rename', name))}
            {button('Print', () => printList(list, hidesAnswers))}
            {button('Download as CSV', () => downloadCsv(list))}
            {button('Copy for the ST', () => copyForSt(list))}
            {button('Delete', () => remove(list))}
          </div>
        )}
      </li>
    );
  };
  const footer = (
    <>
      {notice}
      <div class="row">
        <button onClick={onNew}>{draft.text ? 'Finish the new list' : 'New list'}</button>
        <HideAnswers host={host} />
      </div>
    </>
  );
  return (
    <Dialog title="My lists" class="lists" onClose={onClose} footer={footer}>
      <ul class="shelf">{lists.map(rowFor)}</ul>
      <p class="small-print">
        Lists are kept in this browser only.
        {mayBeCleared && ' It may clear them after a week or more away, so keep a link or a file.'}
      </p>
    </Dialog>
  );
}
