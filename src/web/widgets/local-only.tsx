import type { VNode } from 'preact';
import { isLocalOnly } from './server.ts';

/** Says why nobody else can open a link, if that is so, and offers the file in its place. */
export function LocalOnly({ onSave }: { onSave?: () => void }): VNode | null {
  if (!isLocalOnly()) return null;
  return (
    <div class="notice">
      <p>
        Only this computer can open this page, and so its links. To let in others on your Wi-Fi,
        start it with <code>npm start -- --lan</code>
      </p>
      {onSave && <button onClick={onSave}>Save a file to send</button>}
    </div>
  );
}
