/** Wheel's dialogs. Each is fetched when it is first opened. */
import { fetched } from '../../widgets/fetched.ts';
import type { Host, Receipt } from '../card.ts';
import { diskOf } from './disk/rules.ts';
import { paperOf } from './paper.ts';

/** `list` is a file or pasted text to begin with. */
export async function openImporter(host: Host, list?: File | string): Promise<void> {
  const { Importer } = await fetched('The importer', import('./importer/importer.tsx'));
  await diskOf(host).load();
  host.openDialog(<Importer host={host} list={list} />);
}

export async function openDiskPanel(host: Host): Promise<void> {
  const { DiskPanel } = await fetched('The disk panel', import('./disk/disk-panel.tsx'));
  await diskOf(host).load();
  host.openDialog(<DiskPanel host={host} />);
}

/** Where lists that were dropped on the page can be seen. */
function showLists(host: Host): Promise<void> {
  return openDiskPanel(host);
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

export async function receive(
  given: readonly File[] | string,
  host: Host,
): Promise<Receipt | undefined> {
  if (typeof given === 'string') return openImporter(host, given).then(() => undefined);
  const { receiveFiles } = await fetched('The reader', import('./disk/receiving.ts'));
  const { notes, found, wordLists } = await receiveFiles(given, host);
  return {
    notes,
    openings: wordLists.map((list) => ({ name: list.name, open: () => openImporter(host, list) })),
    show: found && (() => (found === 'lists' ? showLists(host) : openDiskPanel(host))),
  };
}
