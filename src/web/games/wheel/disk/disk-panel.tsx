import { Fragment, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sum } from '../../../../engine/lists.ts';
import { CAPACITY, MOST_FILES } from '../../../../machines/atari-st/floppy.ts';
import type { Update } from '../../../store/disk.ts';
import { without } from '../../../store/merging.ts';
import { isPersistent } from '../../../store/persistence.ts';
import { download } from '../../../widgets/download.ts';
import { Dialog } from '../../../widgets/dialog.tsx';
import { fetched } from '../../../widgets/fetched.ts';
import { FileButton } from '../../../widgets/file-button.tsx';
import { useNotice } from '../../../widgets/notice.tsx';
import { useStore } from '../../../widgets/use-store.ts';
import type { Host } from '../../card.ts';
import { addFiles } from './add-files.ts';
import { adding } from './changes.ts';
import './disk-panel.css';
import { partnerOf, playableFrom, whyUnplayable } from './playable.ts';
import { diskOf } from './rules.ts';
import { offerNewDisk } from './running-game.ts';

const KILOBYTE = 1024;

export function DiskPanel({ host }: { host: Host }): VNode {
  useStore(host.store);
  const { notice, show, attempt } = useNotice();
  const [mayBeCleared, setMayBeCleared] = useState(false);
  const disk = diskOf(host);
  const change = async (update: Update): Promise<void> => {
    await disk.change(update);
    show(await offerNewDisk(host));
  };
  const add = (files: File[], isSavedDisk: (file: File) => boolean): void => {
    const picked = files.map((file) => ({ file, isSavedDisk: isSavedDisk(file) }));
    attempt(async () => show((await addFiles(host, picked)).note));
  };
  const remove = async (name: string, bytes: Uint8Array): Promise<void> => {
    await change((files) => without(files, name));
    const run = (): void => attempt(() => change(adding({ [name]: bytes })));
    show({ words: `${name} is removed.`, action: { label: 'Put it back', run } });
  };
  const makePlayable = async (name: string, bytes: Uint8Array): Promise<void> => {
    const target = partnerOf(name) ?? name;
    const stale = disk.files[target];
    const replacing =
      (next: Uint8Array): Update =>
      (files) =>
        adding({ [target]: next })(without(files, target));
    const playable = playableFrom(name, bytes, stale);
    if (!stale) return change(adding({ [target]: playable }));
    await disk.change(replacing(playable));
    const offer = await offerNewDisk(host);
    const run = (): void => attempt(() => change(replacing(stale)));
    show({
      words: `${target} now has the puzzles of ${name}. ${offer?.words ?? ''}`.trim(),
      action: { label: 'Put the old one back', run },
    });
  };
  const save = async (): Promise<void> => {
    const { zipOf } = await fetched('Save the disk', import('./zip.ts'));
    download('disk-a.zip', [await zipOf(disk.files)], 'application/zip');
  };
  useEffect(() => void isPersistent().then((isSafe) => setMayBeCleared(!isSafe)), [disk.files]);

  const files = Object.entries(disk.files).sort(([a], [b]) => (a < b ? -1 : 1));
  const used = Math.ceil(sum(files.map(([, { length }]) => length)) / KILOBYTE);
  const footer = (
    <>
      {notice}
      <div class="actions">
        <FileButton
          label="Add files…"
          multiple
          onFiles={(picked) => add(picked, ({ name }) => /\.zip$/i.test(name))}
        />
        <button onClick={() => attempt(save)}>Save the disk</button>
        <FileButton
          label="Restore a disk…"
          accept=".zip"
          onFiles={(picked) => add(picked, () => true)}
        />
      </div>
    </>
  );
  return (
    <Dialog title="Disk A:" class="disk" onClose={host.closeDialog} footer={footer}>
      <p class="small-print">
        {files.length} of {MOST_FILES} files, and {used} of {CAPACITY / KILOBYTE} KB. The game plays
        .PUZ and .LST files, and the editor changes .PZ files. The disk is kept in this browser
        only.
        {mayBeCleared &&
          ' The browser may clear it to make room, or after a week or more away, so save a copy.'}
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
