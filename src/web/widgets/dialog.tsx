import type { ComponentChildren, VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { closeMenu } from './close-menu.ts';
import { DialogNote } from './dialog-note.ts';
import './dialog.css';
import { Notice } from './notice.tsx';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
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

/** The first click may have moved another button under the pointer. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail !== 2 || !(event.target instanceof Element) || !event.target.closest('button'))
    return;
  event.preventDefault();
  event.stopPropagation();
}

/** A modal panel, open for as long as it is rendered. */
export function Dialog({ title, onClose, footer, children, ...rest }: DialogProps): VNode {
  const heading = useId();
  const pageNote = useContext(DialogNote);
  const note = pageNote?.value;
  const dismiss = (): void => {
    if (pageNote) pageNote.value = undefined;
  };
  const dismissAtButton = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest('button, .button')) dismiss();
  };
  // The `close` event is queued: a click can overtake it, and another dialog may be open by then.
  const close = ({ currentTarget }: { currentTarget: Element }): void => {
    if (!currentTarget.isConnected) return;
    currentTarget.closest('dialog')?.close();
    onClose();
  };
  return (
    <dialog
      ref={openModally}
      aria-labelledby={heading}
      onClose={close}
      // A file picker's `cancel` comes this way too.
      onCancel={(event) => event.target === event.currentTarget && close(event)}
      onClick={dismissAtButton}
      onClickCapture={dropSecondClick}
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
      {(note ?? footer) && (
        <footer>
          {note && <Notice {...note} onDismiss={dismiss} />}
          {footer}
        </footer>
      )}
    </dialog>
  );
}
