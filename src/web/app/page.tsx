import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PlayController } from '../session/play-controller.ts';
import { DialogHost } from '../widgets/dialog.tsx';
import { NoteList } from '../widgets/notice.tsx';
import type { App } from './app.ts';
import { Chooser } from './chooser.tsx';
import { GamePage } from './game-page.tsx';

export function Page({ app }: { app: App }): VNode {
  const [controller, sessions] = [app.controller.value, app.navigation.sessions.value];
  const title =
    (controller instanceof PlayController && controller.title) || controller?.card.title;
  useLayoutEffect(() => {
    document.title = title ? `${title} · Reels & Wheels` : 'Reels & Wheels';
  }, [title]);
  return (
    <>
      {controller && <GamePage key={controller.card.id} app={app} controller={controller} />}
      {sessions && (app.room.value?.lobby ?? <Chooser app={app} sessions={sessions} />)}
      {!controller && !app.dialog.value && (
        <div class="notes">
          <NoteList notes={app.notes} />
        </div>
      )}
      <DialogHost.Provider value={app}>{app.dialog.value}</DialogHost.Provider>
    </>
  );
}
