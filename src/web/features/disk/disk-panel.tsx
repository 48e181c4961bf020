import { zipSync } from 'fflate';
import { Fragment, type VNode } from 'preact';
import { sum } from '../../../engine/lists.ts';
import { CAPACITY, MOST_FILES } from '../../../machines/atari-st/floppy.ts';
import { diskOf } from '../../games/wheel/disk.ts';
import { without } from '../../store/file-changes.ts';
import { Dialog } from '../../widgets/dialog.tsx';
import { download } from '../../widgets/download.ts';
import { FileButton } from '../../widgets/file-button.tsx';
import { useStore } from '../../widgets/use-store.ts';
import type { Host } from '../host.ts';
import { identify, type FileKind } from '../open-file/identify.ts';
import { StorageAdvice } from '../storage-advice.tsx';
import { addFiles } from './add-files.ts';
import { adding } from './changes.ts';
import './disk-panel.css';
import { partnerOf, playableFrom, whyUnplayable } from './playable.ts';

const KILOBYTE = 1024;

export async function openDiskPanel(host: Host): Promise<void> {
  await diskOf(host.store).load();
  host.openDialog(<DiskPanel host={host} />);
}

function DiskPanel({ host }: { host: Host }): VNode {
  const { store, notes } = host;
  useStore(store);
  const disk = diskOf(store);
  const attempt = (work: () => unknown, subject?: string): void => host.attempt(work, subject);
  // Any file may go on the disk, whether or not the page could open it.
  const add = async (files: File[], otherwise: FileKind): Promise<void> => {
    const kindOf = async (file: File): Promise<[File, FileKind]> => {
      const kind = (await identify(file).catch(() => undefined))?.kind;
      return [file, kind === 'backup' || kind === 'saved disk' ? kind : otherwise];
    };
    const { words } = await addFiles(store, await Promise.all(files.map(kindOf)));
    notes.add({ words });
  };
  const remove = async (name: string, bytes: Uint8Array): Promise<void> => {
    await disk.change((files) => without(files, name));
    notes.offerUndo(
      `${name} is removed.`,
      () => disk.change(adding({ [name]: bytes })),
      'Put it back',
    );
  };
  const makePlayable = async (name: string, bytes: Uint8Array): Promise<void> => {
    const target = partnerOf(name) ?? name;
    const stale = disk.files[target];
    const put = (next: Uint8Array): Promise<unknown> =>
      disk.change((files) => adding({ [target]: next })(stale ? without(files, target) : files));
    await put(playableFrom(name, bytes, stale));
    const words = `${target} now has the puzzles of ${name}.`;
    if (stale) notes.offerUndo(words, () => put(stale), 'Put the old one back');
  };
  const save = (): void => download('disk-a.zip', [zipSync(disk.files)], 'application/zip');
  const files = Object.entries(disk.files).sort(([a], [b]) => (a < b ? -1 : 1));
  const used = Math.ceil(sum(files.map(([, { length }]) => length)) / KILOBYTE);
  const footer = (
    <div class="actions">
      <FileButton
        label="Add files…"
        multiple
        onFiles={(picked) => attempt(() => add(picked, 'disk file'))}
      />
      <button onClick={save}>Save the disk</button>
      <FileButton
        label="Restore a disk…"
        accept=".zip"
        onFiles={(picked) => attempt(() => add(picked, 'saved disk'))}
      />
    </div>
  );
  return (
    <Dialog title="Disk A:" class="disk" footer={footer}>
      <p class="small-print">
        {files.length} of {MOST_FILES} files, and {used} of {CAPACITY / KILOBYTE} KB. The game plays
        .PUZ files, and the editor changes .PZ files. They are kept in this browser only.{' '}
        <StorageAdvice />
      </p>
      <table>
        <tbody>
          {files.map(([name, bytes]) => {
            const lack = whyUnplayable(name, disk.files);
            const offer = (
              <button
                aria-label={`Make ${name} playable`}
                onClick={() => attempt(() => makePlayable(name, bytes), name)}
              >
                Make playable
              </button>
            );
            return (
              <Fragment key={name}>
                <tr>
                  <th scope="row">{name}</th>
                  <td class="small-print size">{bytes.length.toLocaleString('en-GB')} bytes</td>
                  <td>
                    {lack === 'no .PUZ' && offer}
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
                {lack === 'stale .PUZ' && (
                  <tr class="stale">
                    <td colSpan={3}>
                      <p>
                        {partnerOf(name)} is out of date: it no longer has the puzzles of {name}.
                        {offer}
                      </p>
                    </td>
                  </tr>
                )}
              </Fragment>
            );
          })}
        </tbody>
      </table>
    </Dialog>
  );
}
