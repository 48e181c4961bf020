/** Wheel's dialogs. Each is fetched when it is first opened. */
import type { ComponentType } from 'preact';
import { fetched } from '../../widgets/fetched.ts';
import type { Host, NewGameProps, Receipt } from '../card.ts';
import { diskOf } from './disk/rules.ts';
import { paperOf } from './paper.ts';

export function loadLists(): Promise<typeof import('./lists/entrances.tsx')> {
  return fetched('My lists', import('./lists/entrances.tsx'));
}

export async function loadNewGame(host: Host): Promise<ComponentType<NewGameProps>> {
  const parts = Promise.all([import('./new-game/new-game.tsx'), import('./new-game/ways.ts')]);
  const [{ NewGame }, { planOf }] = await fetched('New game', parts);
  await Promise.all([planOf(host).load(), diskOf(host).load()]);
  return NewGame;
}

export async function openDiskPanel(host: Host): Promise<void> {
  const { DiskPanel } = await fetched('The disk panel', import('./disk/disk-panel.tsx'));
  await diskOf(host).load();
  host.openDialog(<DiskPanel host={host} />);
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
  const takeWords = async (words: File | string): Promise<void> =>
    (await loadLists()).takeWords(words, host);
  const showShelf = async (): Promise<void> => (await loadLists()).openShelf(host);
  if (typeof given === 'string') return takeWords(given).then(() => undefined);
  const { receiveFiles } = await fetched('The reader', import('./disk/receiving.ts'));
  const { notes, found, wordLists } = await receiveFiles(given, host);
  return {
    notes,
    openings: wordLists.map((list) => ({ name: list.name, open: () => takeWords(list) })),
    show: found && (() => (found === 'lists' ? showShelf() : openDiskPanel(host))),
  };
}
