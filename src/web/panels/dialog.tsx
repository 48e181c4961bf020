import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

function openModally(dialog: HTMLDialogElement | null): void {
  // The element is not in the document until this render has been committed.
  queueMicrotask(() => dialog?.showModal());
}

/** A modal panel, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, ...rest }: DialogProps): VNode {
  const heading = useId();
  return (
    <dialog ref={openModally} aria-labelledby={heading} onClose={onClose} {...rest}>
      <header>
        <h2 id={heading}>{title}</h2>
        <button onClick={(event) => event.currentTarget.closest('dialog')?.close()}>Close</button>
      </header>
      <div class="body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
