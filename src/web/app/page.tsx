import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DialogNote } from '../widgets/dialog-note.ts';
import type { App } from './app.ts';
import { Chooser } from './chooser.tsx';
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
        <Chooser app={app} sessions={showing.sessions} />
      ) : (
        <Room key={showing.card.id} app={app} showing={showing} />
      )}
      <DialogNote.Provider value={app.dialogNote}>{app.dialog.value}</DialogNote.Provider>
    </>
  );
}
