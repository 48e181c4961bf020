import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { linkToList, LONGEST_LINK } from '../../../formats/link.ts';
import { writeList } from '../../../puzzles/list.ts';
import { playablePart } from '../../games/wheel/lists.ts';
import type { StoredList } from '../../store/rows.ts';
import { CopyBox } from '../../widgets/copy-box.tsx';
import { LocalOnly } from '../../widgets/local-only.tsx';
import { pageUrl } from '../../widgets/server.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import { LONGEST_QR_TEXT, QrCode } from '../../widgets/qr-code.tsx';
import { fileNameOf } from './exports.tsx';
import { titleOf } from './library.ts';

interface ShareProps {
  list: StoredList;
  onBack: () => void;
}

export function ShareList({ list: stored, onBack }: ShareProps): VNode {
  const list = useMemo(() => playablePart(stored), [stored]);
  const bytes = useMemo(() => writeList(list), [list]);
  const link = useMemo(() => linkToList(bytes, pageUrl()), [bytes, pageUrl()]);
  const footer = (
    <div class="actions">
      <button onClick={onBack}>My lists</button>
      <button onClick={() => download(fileNameOf(list, 'lst'), [bytes])}>Save as a file</button>
    </div>
  );
  return (
    <Dialog title={`Share ${titleOf(list)}`} class="lists" footer={footer}>
      {link.length > LONGEST_LINK ? (
        <p>
          This list is too long for a link. Send it as a file, which can be dropped anywhere on this
          page.
        </p>
      ) : (
        <>
          <p>Whoever opens the link gets the list, and can play it without seeing its answers.</p>
          <LocalOnly />
          <CopyBox label="Link to the list" text={link} />
          {link.length > LONGEST_QR_TEXT ? (
            <p class="small-print">The list is too long for a QR code.</p>
          ) : (
            <QrCode label="The link as a QR code" text={link} />
          )}
        </>
      )}
    </Dialog>
  );
}
