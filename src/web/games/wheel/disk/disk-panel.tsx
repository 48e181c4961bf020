import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { sum } from '../../../../engine/lists.ts';
import { CAPACITY, MOST_FILES } from '../../../../machines/atari-st/floppy.ts';
import { download } from '../../../download.ts';
import { Dialog } from '../../../panels/dialog.tsx';
import { FileButton } from '../../../panels/file-button.tsx';
import { Notice } from '../../../panels/notice.tsx';
import { noticing } from '../../../state.ts';
import { diskFiles } from '../../../storage/disk.ts';
import { addFromComputer, makePlayable, removeFile, restoreDisk, zipOfDisk } from './changes.ts';
import './disk-panel.css';

const KILOBYTE = 1024;

export function DiskPanel({ added, onClose }: { added?: File; onClose: () => void }): VNode {
  const trouble = useSignal('');
  const attempt = (work: () => unknown, subject?: string): void => {
    trouble.value = '';
    void noticing(work, subject, trouble);
  };
  const add = (picked: File[]): void => attempt(() => addFromComputer(picked));
  useEffect(() => added && add([added]), [added]);

  const files = Object.entries(diskFiles.value).sort(([a], [b]) => (a < b ? -1 : 1));
  const used = Math.ceil(sum(files.map(([, { length }]) => length)) / KILOBYTE);
  const footer = (
    <>
      <Notice text={trouble} />
      <div class="actions">
        <FileButton label="Add files…" multiple onFiles={add} />
        <button onClick={() => download('disk-a.zip', [zipOfDisk()], 'application/zip')}>
          Save the disk
        </button>
        <FileButton
          label="Restore a disk…"
          accept=".zip"
          onFiles={([zip]) => attempt(() => restoreDisk(zip), zip.name)}
        />
      </div>
    </>
  );
  return (
    <Dialog title="Disk A:" class="disk" onClose={onClose} onFiles={add} footer={footer}>
      <p class="small-print">
        {files.length} of {MOST_FILES} files, and {used} of {CAPACITY / KILOBYTE} KB. The game plays
        .PUZ files, and the editor changes .PZ files. The disk is kept in this browser only.
      </p>
      <table>
        <tbody>
          {files.map(([name, bytes]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="small-print">{bytes.length.toLocaleString('en-GB')} bytes</td>
              <td>
                {name.endsWith('.PZ') && !(name.replace(/PZ$/, 'PUZ') in diskFiles.value) && (
                  <button
                    aria-label={`Make ${name} playable`}
                    onClick={() => attempt(() => makePlayable(name, bytes), name)}
                  >
                    Make playable
                  </button>
                )}
                <button aria-label={`Download ${name}`} onClick={() => download(name, [bytes])}>
                  Download
                </button>
                <button
                  aria-label={`Remove ${name}`}
                  onClick={() => attempt(() => removeFile(name))}
                >
                  Remove
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
