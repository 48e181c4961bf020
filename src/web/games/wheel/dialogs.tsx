/** Wheel's dialogs. Each is fetched when it is first opened. */
import { fetched } from '../../widgets/fetched.ts';
import type { Host } from '../card.ts';
import { diskOf } from './disk/rules.ts';
import { paperOf } from './paper.ts';

/** `list` is a file or pasted text to begin with. */
export async function openImporter(host: Host, list?: File | string): Promise<void> {
  const { Importer } = await fetched('The importer', import('./importer/importer.tsx'));
  await diskOf(host).load();
  host.openDialog(<Importer host={host} list={list} />);
}

export async function openDiskPanel(host: Host, added?: File): Promise<void> {
  const { DiskPanel } = await fetched('The disk panel', import('./disk/disk-panel.tsx'));
  await diskOf(host).load();
  host.openDialog(<DiskPanel host={host} added={added} />);
}

export async function openTopTen(host: Host): Promise<void> {
  const { TopTen, storedScores } = await fetched('The top ten', import('./top-ten.tsx'));
  await diskOf(host).load();
  host.openDialog(<TopTen host={host} scores={storedScores(host)} />);
}

export async function openPrinter(host: Host): Promise<void> {
  const { Printer } = await fetched('The printer', import('./printer.tsx'));
  await paperOf(host).load();
  host.openDialog(<Printer host={host} />);
}

export function receive(given: File | string, host: Host): Promise<void> {
  const isForDisk = given instanceof File && /\.(PZ|PUZ|HI)$/i.test(given.name);
  return isForDisk ? openDiskPanel(host, given) : openImporter(host, given);
}
