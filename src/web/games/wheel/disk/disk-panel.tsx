import { zipSync } from 'fflate';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../../engine/lists.ts';
import { CAPACITY, MOST_FILES } from '../../../../machines/atari-st/floppy.ts';
import type { Update } from '../../../store/disk.ts';
import { without } from '../../../store/merging.ts';
import { isPersistent } from '../../../store/persistence.ts';
import { download } from '../../../widgets/download.ts';
import { Dialog } from '../../../widgets/dialog.tsx';
import { FileButton } from '../../../widgets/file-button.tsx';
import { useNotice } from '../../../widgets/notice.tsx';
import { useStore } from '../../../widgets/use-store.ts';
import type { Host } from '../../card.ts';
import { adding, filesFromComputer, playableFrom, savedDiskIn } from './changes.ts';
import './disk-panel.css';
import { diskOf } from './rules.ts';
import { offerNewDisk } from './running-game.ts';

const KILOBYTE = 1024;

export function DiskPanel({ host, added }: { host: Host; added?: File }): VNode {
  useStore(host.store);
  const { notice, show, attempt } = useNotice();
  const [mayBeCleared, setMayBeCleared] = useState(false);
  const disk = diskOf(host);
  const change = async (update: Update): Promise<void> => {
    await disk.change(update);
    show(await offerNewDisk(host));
  };
  const add = (picked: File[]): void =>
    attempt(async () => change(adding(await filesFromComputer(picked))));
  const remove = async (name: string, bytes: Uint8Array): Promise<void> => {
    await change((files) => without(files, name));
    const run = (): void => attempt(() => change(adding({ [name]: bytes })));
    show({ words: `${name} is removed.`, action: { label: 'Put it back', run } });
  };
  const restore = async (zip: File): Promise<void> => {
    const saved = await savedDiskIn(zip);
    const run = (): void => attempt(() => change(() => saved));
    show({
      words: `Replace everything on the disk with ${zip.name}?`,
      action: { label: 'Replace it', run },
    });
  };
  useEffect(() => added && add([added]), [added]);
  useEffect(() => void isPersistent().then((isSafe) => setMayBeCleared(!isSafe)), [disk.files]);

  const files = Object.entries(disk.files).sort(([a], [b]) => (a < b ? -1 : 1));
  const used = Math.ceil(sum(files.map(([, { length }]) => length)) / KILOBYTE);
  const footer = (
    <>
      {notice}
      <div class="actions">
        <FileButton label="Add files…" multiple onFiles={add} />
        <button onClick={() => download('disk-a.zip', [zipSync(disk.files)], 'application/zip')}>
          Save the disk
        </button>
        <FileButton
          label="Restore a disk…"
          accept=".zip"
          onFiles={([zip]) => attempt(() => restore(zip), zip.name)}
        />
      </div>
    </>
  );
  return (
    <Dialog title="Disk A:" class="disk" onClose={host.closeDialog} onFiles={add} footer={footer}>
      <p class="small-print">
        {files.length} of {MOST_FILES} files, and {used} of {CAPACITY / KILOBYTE} KB. The game plays
        .PUZ files, and the editor changes .PZ files. The disk is kept in this browser only.
        {mayBeCleared &&
          ' The browser may clear it to make room, or after a week or more away, so save a copy.'}
      </p>
      <table>
        <tbody>
          {files.map(([name, bytes]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="small-print">{bytes.length.toLocaleString('en-GB')} bytes</td>
              <td>
                {name.endsWith('.PZ') && !(name.replace(/PZ$/, 'PUZ') in disk.files) && (
                  <button
                    aria-label={`Make ${name} playable`}
                    onClick={() => attempt(() => change(adding(playableFrom(name, bytes))), name)}
                  >
                    Make playable
                  </button>
                )}
                <button aria-label={`Download ${name}`} onClick={() => download(name, [bytes])}>
                  Download
                </button>
                <button
                  aria-label={`Remove ${name}`}
                  onClick={() => attempt(() => remove(name, bytes))}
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
