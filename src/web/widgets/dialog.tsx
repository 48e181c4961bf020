import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './dialog.css';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  /** Takes the files that are dropped while it is open. */
  onFiles?: (files: [File, ...File[]]) => void;
  /** Stays in sight under the body. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

function openModally(dialog: HTMLDialogElement | null): void {
  // The element is not in the document until this render has been committed.
  queueMicrotask(() => dialog?.isConnected && dialog.showModal());
}

/** The first click may have moved another button under the pointer. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail !== 2 || !(event.target instanceof Element) || !event.target.closest('button'))
    return;
  event.preventDefault();
  event.stopPropagation();
}

/** A modal panel, open for as long as it is rendered. */
export function Dialog({ title, onClose, onFiles, footer, children, ...rest }: DialogProps): VNode {
  const heading = useId();
  const takeDrop = (event: DragEvent): void => {
    const [first, ...others] = event.dataTransfer?.files ?? [];
    if (!first) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles?.([first, ...others]);
  };
  return (
    <dialog
      ref={openModally}
      aria-labelledby={heading}
      onClose={onClose}
      onDrop={takeDrop}
      onClickCapture={dropSecondClick}
      {...rest}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button class="quiet" onClick={(event) => event.currentTarget.closest('dialog')?.close()}>
          Close
        </button>
      </header>
      <div class="body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
