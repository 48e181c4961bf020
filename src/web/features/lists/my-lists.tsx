import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { StoredList } from '../../store/rows.ts';
import { useStore } from '../../widgets/use-store.ts';
import type { Host } from '../host.ts';
import { openNewGame } from '../new-game/open-new-game.tsx';
import { Editor } from './editor.tsx';
import { LibraryDialog, type ListAction } from './library-dialog.tsx';
import './lists.css';
import { NewList } from './new-list.tsx';
import { SetHomework } from './set-homework.tsx';
import { ShareList } from './share-list.tsx';

export type Step = { at: 'library' } | { at: 'new'; file?: File } | { at: ListAction; id: string };

/** The library, and the dialogs that are reached from it. */
export function MyLists({ host, first }: { host: Host; first: Step }): VNode {
  useStore(host.store);
  const [step, setStep] = useState(first);
  useEffect(() => setStep(first), [first]);
  const { rows } = host.store.lists;
  const back = (): void => setStep({ at: 'library' });
  const play = ({ file }: StoredList): Promise<void> => openNewGame(host, 'wheel', { file });
  if (step.at === 'new')
    return (
      <NewList
        key={step.file}
        host={host}
        file={step.file}
        onSaved={async (list, ending) => (ending === 'play' ? play(list) : back())}
        onBack={rows.size > 0 ? back : undefined}
      />
    );
  const list = step.at === 'library' ? undefined : rows.get(step.id);
  if (!list)
    return (
      <LibraryDialog
        host={host}
        onNew={() => setStep({ at: 'new' })}
        onPlay={play}
        onOpen={(at, id) => setStep({ at, id })}
      />
    );
  if (step.at === 'homework') return <SetHomework host={host} list={list} onBack={back} />;
  return step.at === 'share' ? (
    <ShareList list={list} onBack={back} />
  ) : (
    <Editor
      host={host}
      list={list}
      isRenaming={step.at === 'rename'}
      onPlay={() => play(list)}
      onBack={back}
    />
  );
}
