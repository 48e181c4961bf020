/** The disk panel and the importer. Each is fetched when it is first opened. */
import { closeDialog, dialog } from '../../state.ts';

/** `list` is a file or pasted text to begin with. */
export async function openImporter(list?: File | string): Promise<void> {
  const { Importer } = await import('./importer/importer.tsx');
  dialog.value = <Importer list={list} onClose={closeDialog} />;
}

export async function openDiskPanel(added?: File): Promise<void> {
  const { DiskPanel } = await import('./disk/disk-panel.tsx');
  dialog.value = <DiskPanel added={added} onClose={closeDialog} />;
}

export function openFile(file: File): void {
  void (/\.(PZ|PUZ|HI)$/i.test(file.name) ? openDiskPanel(file) : openImporter(file));
}
