import type { VNode } from 'preact';
import { Notice } from '../widgets/notice.tsx';
import type { App } from './app.ts';

/** The notes lie over the page, so that they move nothing. */
export function NoteList({ app: { notes } }: { app: App }): VNode {
  return (
    <div class="notes">
      {notes.shown.value.map((note) => {
        const { topic, words, action, isFixed } = note;
        return (
          <Notice
            key={topic ?? words}
            words={words}
            action={action && { ...action, run: () => notes.attempt(action.run) }}
            onDismiss={isFixed ? undefined : () => notes.dismiss(note)}
          />
        );
      })}
    </div>
  );
}
