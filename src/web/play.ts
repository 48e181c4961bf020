/** The game in progress: starting one, and making the player's moves in it. */
import { batch } from '@preact/signals';
import type { Game } from '../engine/game.ts';
import { checkOption, type Options } from '../engine/options.ts';
import { Run } from '../engine/run.ts';
import { checkSeed } from '../engine/seed.ts';
import { sessionOf, type Session } from '../engine/session.ts';
import { amendAddress, checkedParameter, parameter } from './address.ts';
import { findCard, loadPage } from './catalogue.ts';
import { takeModeFromAddress } from './display/choice.ts';
import { loop } from './projector.ts';
import { drawSeed } from './seeds.ts';
import { live, notice, noticing, paused, viewing, type Table } from './state.ts';
import { diskFiles } from './storage/disk.ts';

/** Each game's latest run, so that a visit to the chooser costs nobody their game. */
const runs = new Map<string, Run>();

/** Shows whatever the address bar asks for. */
export async function followAddress(): Promise<void> {
  notice.value = '';
  const card = checkedParameter('game', findCard);
  if (!card) {
    seat(undefined);
    return;
  }
  await noticing(async () => {
    const page = await loadPage(card);
    if (parameter('game') !== card.id) return;
    const seed = checkedParameter('seed', checkSeed);
    const options: Options = Object.fromEntries(
      Object.entries(page.game.options).map(([name, valid]) => [
        name,
        checkedParameter(name, (value) =>
          checkOption(name, value, valid, Object.keys(diskFiles.value)),
        ),
      ]),
    );
    const last = runs.get(card.id);
    const run = last && matches(last, seed, options) ? last : begin(page.game, seed, options);
    takeModeFromAddress();
    seat({ card, page, run });
  });
}

/** Opens another of the page's own addresses. */
export function goTo(address: string): void {
  history.pushState(null, '', address);
  void followAddress();
}

/**
 * Starts the chosen game afresh. A drawn seed stays out of the address bar, or a bookmark would
 * deal the same luck for ever.
 */
export function newGame({ seed, options }: { seed?: string; options?: Options } = {}): void {
  const table = live.value;
  if (!table) return;
  notice.value = '';
  void noticing(() => {
    seat({ ...table, run: begin(table.page.game, seed, { ...table.run.options, ...options }) });
    amendAddress({ seed, ...options });
  });
}

/** Offers the player's input to the game in progress, at the tick that it has reached by now. */
export function attempt(input: (session: Session) => boolean): boolean {
  const run = live.value?.run;
  if (!run || viewing.value) return false;
  loop.catchUp();
  const taken = input(sessionOf(run));
  if (taken) paused.value = false;
  return taken;
}

export function press(id: string): boolean {
  return attempt((session) => session.press(id));
}

function begin(game: Game, seed: string | undefined, options: Options): Run {
  return new Run(game, { seed: seed ?? drawSeed(), options, disk: game.drive && diskFiles.value });
}

function matches(run: Run, seed: string | undefined, options: Options): boolean {
  const agrees = (asked: string | undefined, has: string | undefined): boolean =>
    asked === undefined || asked === has;
  return (
    agrees(seed, run.seed) &&
    Object.entries(options).every(([name, value]) => agrees(value, run.options[name]))
  );
}

function seat(table: Table | undefined): void {
  if (table) runs.set(table.card.id, table.run);
  batch(() => {
    live.value = table;
    viewing.value = undefined;
    paused.value = false;
  });
}
