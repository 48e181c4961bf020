/** What the store has to report, in words. */
import type { StoreEvent } from '../store/context.ts';
import type { StoreName } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { download } from '../widgets/download.ts';
import type { Note, Notes } from '../widgets/notes.ts';

const SET_ASIDE: Partial<Record<StoreName, string>> = {
  settings: 'Some stored settings were damaged, and have gone back to their defaults.',
  sessions: 'A stored game was damaged, and has been set aside.',
  disk: 'A file on disk A: was damaged, and has been set aside.',
  lists: 'A stored list was damaged, and has been set aside.',
};

const FAILED = {
  topic: 'storage',
  words:
    'This browser’s storage is full or turned off, so what you do now lasts only until the page closes.',
};

const BLOCKED = {
  topic: 'blocked',
  words:
    'Reels & Wheels is open in another tab or window, in an older version. Close that one, and this one will carry on.',
  isFixed: true,
};

export function reportStore(store: Store, notes: Notes, saveEverything: () => void): void {
  const failed = { ...FAILED, action: { label: 'Save everything', run: saveEverything } };
  const raised = new Set<Note>();
  const showWhile = (holds: boolean, note: Note & { topic: string }): void => {
    if (holds === raised.has(note)) return;
    if (holds) notes.add(note);
    else notes.withdraw(note.topic);
    raised[holds ? 'add' : 'delete'](note);
  };
  store.subscribe((event) => {
    const note = noteFor(event);
    if (note) notes.add(note);
    showWhile(store.hasFailed, failed);
    showWhile(store.isBlocked, BLOCKED);
  });
}

function noteFor(event: StoreEvent): Note | undefined {
  switch (event.kind) {
    case 'set aside':
      return {
        topic: `damaged ${event.store}`,
        words: SET_ASIDE[event.store] ?? 'A stored result was damaged, and has been set aside.',
      };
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
