/** What the store has to report, in words. */
import type { StoreEvent } from '../store/context.ts';
import type { Store } from '../store/store.ts';
import { download } from '../widgets/download.ts';
import type { Notes, ShownNote } from './notes.ts';

const SET_ASIDE = {
  settings: 'Some stored settings were damaged, and have gone back to their defaults.',
  game: 'A stored game was damaged, and has been set aside.',
  file: 'A file on disk A: was damaged, and has been set aside.',
};

const FAILED: ShownNote = {
  topic: 'storage',
  words:
    'This browser’s storage is full or turned off, so what you do now lasts only until the page closes. Save the recording, or the disk, to keep it.',
};

export function reportStore(store: Store, notes: Notes): void {
  let hadFailed = false;
  store.subscribe((event) => {
    const note = noteFor(event);
    if (note) notes.add(note);
    if (store.hasFailed === hadFailed) return;
    hadFailed = store.hasFailed;
    if (hadFailed) notes.add(FAILED);
    else notes.withdraw('storage');
  });
}

function noteFor(event: StoreEvent): ShownNote | undefined {
  switch (event.kind) {
    case 'set aside':
      return { topic: `damaged ${event.what}`, words: SET_ASIDE[event.what] };
    case 'copied':
      if (!event.wasTaken) return undefined;
      return {
        topic: 'copied',
        words: 'This game was also being played in another tab. Both are kept, under Recent games.',
      };
    case 'kept both':
      return {
        topic: event.name,
        words: `Disk A: has another ${event.name}, so both are kept. This one is ${event.copy} there.`,
      };
    case 'no room':
      return {
        topic: event.name,
        words: `Disk A: has no room for ${event.name}.`,
        action: { label: 'Download it', run: () => download(event.name, [event.bytes]) },
      };
    default:
      return undefined;
  }
}
