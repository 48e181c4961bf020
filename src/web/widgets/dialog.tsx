import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { closeMenu } from './close-menu.ts';
import './dialog.css';
import type { Notes } from './notes.ts';
import { NoteList } from './notice.tsx';
import { stopSecondClick } from './second-click.ts';

/** The page gives every dialog its notes, which would otherwise lie behind it, and its way out. */
export const DialogHost = createContext<{ notes: Notes; closeDialog(): void } | undefined>(
  undefined,
);

interface DialogProps {
  title: string;
  class?: string;
  /** Stays in sight under the body. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

function openModally(dialog: HTMLDialogElement | null): void {
  // The element is not in the document until this render has been committed.
  queueMicrotask(() => {
    if (!dialog?.isConnected) return;
    closeMenu();
    dialog.showModal();
  });
}

/** A modal panel, open for as long as it is rendered. */
export function Dialog({ title, footer, children, ...rest }: DialogProps): VNode {
  const heading = useId();
  const host = useContext(DialogHost);
  const hasNotes = !!host?.notes.shown.value.length;
  const onClick = (event: MouseEvent): void => {
    const { target } = event;
    if (stopSecondClick(event) || !(target instanceof Element)) return;
    if (target.closest('button, .button') && !target.closest('.notice'))
      host?.notes.clearMessages();
  };
  // The `close` event is queued: a click can overtake it, and another dialog may be open by then.
  const close = ({ currentTarget }: { currentTarget: Element }): void => {
    if (!currentTarget.isConnected) return;
    currentTarget.closest('dialog')?.close();
    host?.closeDialog();
  };
  return (
    <dialog
      ref={openModally}
      aria-labelledby={heading}
      onClose={close}
      // A file picker's `cancel` comes this way too.
      onCancel={(event) => event.target === event.currentTarget && close(event)}
      onClickCapture={onClick}
      onChangeCapture={({ target }) =>
        (target as HTMLInputElement).files && host?.notes.clearMessages()
      }
      {...rest}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button class="quiet" onClick={close}>
          Close
        </button>
      </header>
      <div class="body" tabIndex={0}>
        {children}
      </div>
      {(hasNotes || footer) && (
        <footer>
          {host && <NoteList notes={host.notes} />}
          {footer}
        </footer>
      )}
    </dialog>
  );
}
