/** From the address bar to what is on the screen. */
import { checkOption, defaultOf, type Options } from '../engine/options.ts';
import type { Run } from '../engine/run.ts';
import { checkSeed } from '../engine/seed.ts';
import { BORROWED, checkedParameter, LINK } from './address.ts';
import { findCard, loadPage } from './catalogue.ts';
import { takeModeFromAddress } from './display/choice.ts';
import type { Card } from './games/card.ts';
import { begin, noteDisplaced, seat, sittingOf } from './play.ts';
import { closeDialog, notice, noticing, type Sitting, type Table } from './state.ts';
import { diskFiles } from './storage/disk.ts';
import { inProgress, storedSessions } from './storage/sessions.ts';

export async function followAddress(): Promise<void> {
  const { href, hash } = location;
  notice.value = '';
  closeDialog();
  const card = checkedParameter('game', findCard);
  takeModeFromAddress();
  if (hash.startsWith(LINK)) {
    await noticing(async () => (await import('./studio/watch.ts')).openLink(href));
  } else if (card) {
    await noticing(async () => {
      const sitting = await sittingFor(card);
      // The player may have moved on while the game was being fetched.
      if (location.href === href) seat(sitting);
    });
  } else {
    seat(undefined);
  }
}

/** Opens another of the page's own addresses. */
export function goTo(address: string): void {
  history.pushState(null, '', address);
  void followAddress();
}

async function sittingFor(card: Card): Promise<Sitting> {
  const table = { card, page: await loadPage(card) };
  const choices = Object.entries(table.page.game.options);
  const seed = checkedParameter('seed', checkSeed);
  const files = Object.keys(diskFiles.value);
  const options: Options = Object.fromEntries(
    choices.map(([name, choice]) => [
      name,
      checkedParameter(name, (value) => checkOption(name, value, choice, files)),
    ]),
  );
  // With a seed, the address says exactly which game it means: an option left out is the default.
  const isWanted = (has: Pick<Run, 'seed' | 'options'>): boolean =>
    (seed ?? has.seed) === has.seed &&
    choices.every(([name, choice]) => {
      const implied = seed === undefined ? has.options[name] : defaultOf(choice);
      return (options[name] ?? implied) === has.options[name];
    });
  return (await lastSitting(table, isWanted)) ?? begin(table, seed, options);
}

async function lastSitting(
  table: Omit<Table, 'run'>,
  isWanted: (has: Pick<Run, 'seed' | 'options'>) => boolean,
): Promise<Sitting | undefined> {
  const borrowedId = location.hash.startsWith(BORROWED)
    ? location.hash.slice(BORROWED.length)
    : undefined;
  const open = sittingOf(borrowedId ?? table.card.id);
  if (open && isWanted(open.run)) return open;

  const sessions = (await storedSessions()).filter(({ heading }) => heading.game === table.card.id);
  const stored =
    sessions.find(({ id }) => id === borrowedId) ?? inProgress(sessions, table.card.id);
  if (borrowedId !== undefined && stored?.id !== borrowedId)
    notice.value = 'That game is not in this browser.';
  if (open || !stored || !isWanted(stored.heading)) {
    noteDisplaced(stored?.moves);
    return undefined;
  }
  let resumed: Sitting | undefined;
  await noticing(async () => {
    resumed = await (await import('./studio/resume.ts')).resume(table, stored);
  }, 'Your last game could not be resumed');
  return resumed;
}
