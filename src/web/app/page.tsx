import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DialogNote } from '../widgets/dialog-note.ts';
import { fetched } from '../widgets/fetched.ts';
import type { App } from './app.ts';
import type { Chooser } from './chooser.tsx';
import { NoteList } from './note-list.tsx';
import { Room } from './room.tsx';

export function Page({ app }: { app: App }): VNode | null {
  const showing = app.navigation.showing.value;
  const title = showing?.kind === 'chooser' ? undefined : showing?.card.title;
  useLayoutEffect(() => {
    document.title = title ? `${title} · Reels & Wheels` : 'Reels & Wheels';
  }, [title]);
  if (!showing) return null;
  return (
    <>
      {showing.kind === 'chooser' ? (
        <FetchedChooser app={app} sessions={showing.sessions} />
      ) : (
        <Room key={showing.card.id} app={app} showing={showing} />
      )}
      <DialogNote.Provider value={app.dialogNote}>{app.dialog.value}</DialogNote.Provider>
    </>
  );
}

/** A game's address needs none of it. */
function FetchedChooser(props: ComponentProps<typeof Chooser>): VNode {
  const { app } = props;
  const [module, setModule] = useState<{ Chooser: typeof Chooser }>();
  useLayoutEffect(
    () => app.attempt(() => fetched('The chooser', import('./chooser.tsx')).then(setModule)),
    [],
  );
  return module ? <module.Chooser {...props} /> : <NoteList app={app} />;
}
