import { at } from '../../engine/lists.ts';
import { pause, prompt, type Script } from '../../engine/script.ts';
import { counted } from '../../engine/words.ts';
import { controlsOf, HOLDS } from './controls.ts';
import type { Machine } from './machine.ts';
import { fruitOf, ticksToReach } from './reel.ts';
import { FULL_PURSE, nextStep, POUND, STAKE, stakeSource, winFor, type NextStep } from './rules.ts';
import { isOver } from './scorecard.ts';
import * as sounds from './sounds.ts';
import { amount, fruitName, winnings } from './words.ts';

/** How long a game lasts when all three reels are held. */
const HELD_GAME_TICKS = 24;

const NO_CREDIT: Record<NextStep, string> = {
  start: 'No credit: Start plays from the bank',
  insert: 'No credit: insert a coin',
  refill: 'No money: refill the purse',
  collect: 'No credit: collect the bank',
};

export function* play(machine: Machine): Script<never> {
  machine.stage.say(
    machine.credits > 0
      ? `${counted(machine.credits, 'game')} to win all you can. Press Start.`
      : `${amount(machine.purse)} in the purse. Insert a coin, then press Start.`,
  );
  while (!isOver(machine)) {
    const action = yield prompt(controlsOf(machine));
    if (action === 'coin-10p') insert(machine, STAKE);
    else if (action === 'coin-pound') insert(machine, POUND);
    else if (action === 'start') yield* playGame(machine);
    else if (action === 'collect') collect(machine);
    else if (action === 'refill') refill(machine);
    else toggleHold(machine, HOLDS.indexOf(action));
  }
  machine.stage.play(sounds.GAME_OVER);
  for (;;) yield prompt([]);
}

function insert(machine: Machine, coin: number): void {
  const { stage } = machine;
  machine.purse -= coin;
  machine.credits += coin / STAKE;
  machine.inserted = { coin, at: stage.now() };
  stage.play(sounds.COIN);
  stage.say(`${counted(machine.credits, 'credit')}. ${amount(machine.purse)} in the purse.`);
}

function toggleHold({ reels, stage }: Machine, position: number): void {
  const reel = at(reels, position);
  reel.held = !reel.held;
  stage.play(reel.held ? sounds.HOLD : sounds.FREE);
  stage.say(`Reel ${position + 1}, ${fruitName(fruitOf(reel))}, ${reel.held ? 'held' : 'free'}.`);
}

function* playGame(machine: Machine): Script {
  if (stakeSource(machine) === 'credits') machine.credits -= 1;
  else machine.bank -= STAKE;
  machine.lastWin = null;
  machine.holdOffered = false;

  machine.playingSince = machine.stage.now();
  yield* spinReels(machine);
  machine.playingSince = null;
  machine.stoppedAt = machine.stage.now();

  machine.games += 1;
  payOut(machine);
  for (const reel of machine.reels) reel.held = false;
  machine.holdOffered = machine.luck.nextOffer() && !isOver(machine);
  announce(machine);
}

function* spinReels({ reels, luck, stage }: Machine): Script {
  const stops = luck.nextStops();
  const spins = reels
    .map((reel, position) => ({ reel, position, stop: at(stops, position) }))
    .filter(({ reel }) => !reel.held);
  if (spins.length === 0) {
    yield pause(HELD_GAME_TICKS);
    return;
  }

  const start = stage.now();
  for (const { reel } of spins) reel.turningSince = start;
  stage.play(sounds.REELS);
  for (const { reel, position, stop } of spins) {
    yield pause(start + ticksToReach(stop, reel, position) - stage.now());
    reel.stop = stop;
    reel.turningSince = null;
    stage.play(sounds.STOP);
  }
  stage.stop(sounds.REELS);
}

function payOut(machine: Machine): void {
  const win = winFor(machine.reels.map(fruitOf));
  machine.lastWin = win;
  machine.bank += win?.pence ?? 0;
  machine.wonSinceCollect += win?.pence ?? 0;
  machine.scorecard?.wins.push(win?.pence ?? 0);
}

function announce(machine: Machine): void {
  const { stage, reels, lastWin, bank, holdOffered } = machine;
  if (lastWin) stage.play(lastWin.pence >= POUND ? sounds.LARGE_WIN : sounds.SMALL_WIN);
  else if (holdOffered) stage.play(sounds.HOLD_OFFERED);
  if (lastWin) stage.mark('win', `Won ${amount(lastWin.pence)}`);
  const line = reels.map((reel) => fruitName(fruitOf(reel))).join(', ');
  const result = lastWin
    ? `You win ${amount(lastWin.pence)}; ${amount(bank)} in the bank`
    : 'No win';
  stage.say(`${line}. ${result}. ${whatIsLeft(machine)}.${holdOffered ? ' You may hold.' : ''}`);
}

function whatIsLeft(machine: Machine): string {
  const { credits, scorecard } = machine;
  if (credits > 0) return counted(credits, 'credit');
  if (!scorecard) return NO_CREDIT[nextStep(machine)];
  return `Game over: ${winnings(scorecard)}`;
}

function collect(machine: Machine): void {
  const { stage, bank } = machine;
  machine.purse += bank;
  machine.bank = 0;
  machine.wonSinceCollect = 0;
  machine.collected = { pence: bank, at: stage.now() };
  stage.play(sounds.COLLECT);
  stage.say(`Collected ${amount(bank)}. ${amount(machine.purse)} in the purse.`);
}

function refill(machine: Machine): void {
  machine.purse += FULL_PURSE;
  machine.stage.play(sounds.COLLECT);
  machine.stage.say(`${amount(machine.purse)} in the purse.`);
}
