import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { differingFiles } from '../../../../engine/disk.ts';
import type { Note } from '../../../widgets/notice.tsx';
import { useStore } from '../../../widgets/use-store.ts';
import type { Host } from '../../card.ts';
import { diskOf } from '../disk/rules.ts';
import { offerNewDisk } from '../disk/running-game.ts';
import { Editor } from './editor.tsx';
import './lists.css';
import { NewList, type Ending } from './new-list.tsx';
import { ShareList } from './share-list.tsx';
import { ShelfDialog, type Errand } from './shelf-dialog.tsx';
import { listsOn } from './shelf.ts';

export type Step =
  { at: 'shelf'; news?: Note } | { at: 'new'; file?: File } | { at: Errand; name: string };

interface MyListsProps {
  host: Host;
  first: Step;
  onLink: (text: string) => Promise<void>;
}

/** The shelf, and the dialogs that are reached from it. */
export function MyLists({ host, first, onLink }: MyListsProps): VNode {
  useStore(host.store);
  const [step, setStep] = useState(first);
  useEffect(() => setStep(first), [first]);
  const disk = diskOf(host);
  const lists = useMemo(() => listsOn(disk.files), [disk.files]);
  const [before] = useState(disk.files);
  const close = (): void => {
    host.closeDialog();
    host.attempt(async () => {
      await disk.settled();
      const note = differingFiles(before, disk.files).length > 0 && (await offerNewDisk(host));
      if (note) host.notify(note);
    });
  };
  const back = (): void => setStep({ at: 'shelf' });
  const play = async (file: string): Promise<void> => {
    await disk.settled();
    await host.openNewGame('wheel', { file });
  };

  if (step.at === 'new') {
    const saved = async (name: string, ending: Ending): Promise<void> =>
      ending === 'play' ? play(name) : back();
    return (
      <NewList
        key={step.file}
        host={host}
        file={step.file}
        onClose={close}
        onSaved={saved}
        onLink={onLink}
        onBack={lists.length > 0 ? back : undefined}
      />
    );
  }
  const list = lists.find(({ name }) => step.at !== 'shelf' && name === step.name);
  if (!list)
    return (
      <ShelfDialog
        host={host}
        onClose={close}
        lists={lists}
        news={step.at === 'shelf' ? step.news : undefined}
        onNew={() => setStep({ at: 'new' })}
        onPlay={play}
        onOpen={(at, name) => setStep({ at, name })}
      />
    );
  return step.at === 'share' ? (
    <ShareList host={host} onClose={close} list={list} onBack={back} />
  ) : (
    <Editor
      host={host}
      list={list}
      onClose={close}
      isRenaming={step.at === 'rename'}
      onPlay={() => play(list.name)}
      onBack={back}
    />
  );
}
