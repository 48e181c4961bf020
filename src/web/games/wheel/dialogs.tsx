/** The disk panel and the importer. Each is fetched when it is first opened. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';

/** The one that is open. */
export const dialog = signal<VNode>();

function close(): void {
  dialog.value = undefined;
}

/** `list` is a file or pasted text to begin with. */
export async function openImporter(list?: File | string): Promise<void> {
  const { Importer } = await import('./importer/importer.tsx');
  dialog.value = <Importer list={list} onClose={close} />;
}

export async function openDiskPanel(added?: File): Promise<void> {
  const { DiskPanel } = await import('./disk/disk-panel.tsx');
  dialog.value = <DiskPanel added={added} onClose={close} />;
}

export function openFile(file: File): void {
  void (/\.(PZ|PUZ|HI)$/i.test(file.name) ? openDiskPanel(file) : openImporter(file));
}
