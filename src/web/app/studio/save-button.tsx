import type { VNode } from 'preact';
import { fetched } from '../../widgets/fetched.ts';
import type { App } from '../app.ts';
import type { Playing, Watching } from '../showing.ts';

interface SaveButtonProps {
  app: App;
  showing: Playing | Watching;
  attempt: (work: () => unknown) => void;
}

/** Opens the dialog for a video, a GIF or a picture. A recording waits where it is. */
export function SaveButton({ app, showing, attempt }: SaveButtonProps): VNode {
  const open = async (): Promise<void> => {
    const isWatching = showing.kind === 'watching';
    if (isWatching) app.paused.value = true;
    const run = isWatching ? showing.playback.run : showing.journal.run;
    const subject = {
      game: showing.page.game,
      shape: showing.card,
      recording: isWatching ? showing.recording : run.recording(),
      tick: run.tick,
    };
    const { SaveDialog } = await fetched('Saving', import('./saving/save-dialog.tsx'));
    if (app.navigation.showing.peek() === showing)
      app.openDialog(<SaveDialog app={app} subject={subject} />);
  };
  return (
    <button class="save" onClick={() => attempt(open)}>
      Save video or picture…
    </button>
  );
}
