import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { InputError } from '../../engine/errors.ts';

export interface Note {
  words: string;
  action?: { label: string; run: () => unknown };
}

export function Notice({ words, action, onDismiss }: Note & { onDismiss?: () => void }): VNode {
  return (
    <div class="notice">
      <p role="alert">{words}</p>
      {action && (
        <button class="primary" onClick={action.run}>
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

/** Does some work, and gives the sentence with which it refused its input, if it did. */
export async function refusalOf(
  work: () => unknown,
  subject?: string,
): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return subject ? `${subject}: ${error.message}` : error.message;
  }
}

export interface DialogNotice {
  notice: VNode | undefined;
  show: (note: Note | undefined) => void;
  /** Does some work, and shows the reason if it is refused. */
  attempt: (work: () => unknown, subject?: string) => void;
}

/** A dialog has a note of its own, since the page's are behind it. */
export function useNotice(): DialogNotice {
  const note = useSignal<Note>();
  const show = (shown: Note | undefined): void => void (note.value = shown);
  return {
    notice: note.value && <Notice {...note.value} onDismiss={() => show(undefined)} />,
    show,
    attempt(work, subject) {
      show(undefined);
      void refusalOf(work, subject).then((words) => words && show({ words }));
    },
  };
}
