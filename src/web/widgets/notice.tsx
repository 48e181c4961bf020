import type { VNode } from 'preact';
import type { Note, Notes } from './notes.ts';

export function Notice({ words, action, progress, onDismiss }: Note): VNode {
  return (
    <div class="notice">
      <p role="alert">{words}</p>
      {progress !== undefined && <progress aria-label={words} value={progress} />}
      {action && (
        <button class="primary" onClick={({ detail }) => detail < 2 && action.run()}>
          {action.label}
        </button>
      )}
      {onDismiss && (
        <button class="quiet dismiss" aria-label="Dismiss" onClick={onDismiss}>
          ×
        </button>
      )}
    </div>
  );
}

export function NoteList({ notes }: { notes: Notes }): VNode {
  return (
    <>
      {notes.shown.value.map((note) => {
        const { topic, words, action, progress, isFixed } = note;
        return (
          <Notice
            key={topic ?? words}
            words={words}
            progress={progress}
            action={action && { ...action, run: () => notes.act(note) }}
            onDismiss={isFixed ? undefined : () => notes.dismiss(note)}
          />
        );
      })}
    </>
  );
}
