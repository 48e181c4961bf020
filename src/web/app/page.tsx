import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PlayController } from '../session/play-controller.ts';
import type { SessionRow } from '../store/session-rows.ts';
import { DialogHost } from '../widgets/dialog.tsx';
import { NoteList } from '../widgets/notice.tsx';
import { useModule } from '../widgets/use-module.ts';
import type { App } from './app.ts';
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
      {sessions && (app.room.value?.lobby ?? <LazyChooser app={app} sessions={sessions} />)}
      {!controller && !app.dialog.value && (
        <div class="notes">
          <NoteList notes={app.notes} />
        </div>
      )}
      <DialogHost.Provider value={app}>{app.dialog.value}</DialogHost.Provider>
    </>
  );
}

function LazyChooser(props: { app: App; sessions: readonly SessionRow[] }): VNode | undefined {
  const module = useModule('The chooser', () => import('./chooser.tsx'), props.app.notes);
  return module && <module.Chooser {...props} />;
}
