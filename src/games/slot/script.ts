/**
 * The program, following the listing. It pauses after each line, mostly for no time at all, so that
 * a host can go through it a line at a time.
 */
import { range } from '../../engine/lists.ts';
import { pause, type Pause, type Script } from '../../engine/script.ts';
import type { Entry } from '../../machines/sinclair/computer.ts';
import * as picture from './picture.ts';
import type { Program } from './program.ts';
import {
  betFrom,
  codeOf,
  dollars,
  drawGreeting,
  drawSymbol,
  JACKPOT,
  MOST_BET,
  multiplier,
  REEL_COUNTS,
  SEVEN,
  type Line,
} from './rules.ts';
import { symbolName } from './words.ts';

const FLASHES = 6;
const NO_TIME = pause(0);

const BETS: Entry[] = range(MOST_BET).map((index) => {
  const text = String(index + 1);
  return { id: `bet-${text}`, label: `Bet $${text}`, enabled: true, keys: [], text };
});

export function* run(program: Program): Script<never> {
  // Ours, so that the first screen is not bare.
  picture.printCabinet(program.computer.screen);
  // A game begins at its first prompt, so these lines run without their pauses.
  Array.from(greet(program));
  Array.from(invite(program));
  for (;;) {
    const bet = yield* takeBet(program);
    yield* drawCabinet(program, bet);
    const reels = [
      yield* spinReel(program, 0, 'X'),
      yield* spinReel(program, 1, 'Y'),
      yield* spinReel(program, 2, 'Z'),
    ] as const;
    const isWin = yield* judge(program, bet, reels);
    yield* isWin ? pay(program, bet, reels) : greet(program);
    yield* invite(program);
  }
}

/** The pause that follows a line's work. */
function ran(program: Program, line: number, ticks = 0): Pause {
  program.line = line;
  return ticks === 0 ? NO_TIME : pause(ticks);
}

function* greet(program: Program): Generator<Pause, void> {
  const { computer, variables } = program;
  computer.rand();
  yield ran(program, 40);
  variables.D = drawGreeting(computer.rnd);
  yield ran(program, 50);
  if (variables.D < 1) showMessage(program, 'YOU LOST');
  yield ran(program, 60);
  if (variables.D >= 1) showMessage(program, 'TRY YOUR LUCK');
  yield ran(program, 70);
}

function* invite(program: Program): Generator<Pause, void> {
  program.variables.D = JACKPOT;
  yield ran(program, 80);
  printBalance(program);
  yield ran(program, 90);
  picture.printRow(program.computer.screen, picture.QUESTION_ROW, 'YOUR BET (1-5)?');
  yield ran(program, 100);
}

function* takeBet(program: Program): Script<number> {
  const { computer, stage } = program;
  program.line = 110;
  for (;;) {
    stage.say('Your bet, from 1 to 5 dollars?');
    const bet = betFrom(yield* computer.input(BETS));
    if (bet !== null) {
      program.bet = bet;
      program.reels = [null, null, null];
      program.lastWin = 0;
      program.missedWin = 0;
      return bet;
    }
  }
}

function* drawCabinet(program: Program, bet: number): Script {
  const { computer, pace } = program;
  const { screen } = computer;
  // The listing changes these two rows after the cabinet, and not before.
  showMessage(program, '');
  picture.printRow(screen, picture.QUESTION_ROW, `YOU BET ${dollars(bet)}`);
  picture.clearWindows(screen);
  // Line 120 has the top row's time, so that a move is never followed by an empty pause.
  yield ran(program, 120, pace.row);
  yield ran(program, 130);
  for (let line = 140; line <= 310; line += 10)
    yield ran(program, line, line <= 280 ? pace.row : 0);
}

function* spinReel(program: Program, reel: number, name: 'X' | 'Y' | 'Z'): Script<number> {
  const { computer, pace, stage, variables } = program;
  const first = 320 + 30 * reel;
  yield ran(program, first);
  yield ran(program, first + 10);
  const symbol = drawSymbol(computer.rnd);
  variables.A = undefined;
  yield ran(program, 500);
  variables.I = 0;
  yield ran(program, 510);
  program.loop = { name: reel, since: stage.now() };
  yield ran(program, 520, pace.reel);
  program.loop = null;
  variables.I = REEL_COUNTS;
  picture.printInWindow(computer.screen, reel, computer.model.graphic(codeOf(symbol)));
  program.reels[reel] = variables.A = symbol;
  yield ran(program, 530);
  yield ran(program, 540);
  variables[name] = symbol;
  yield ran(program, first + 20);
  return symbol;
}

/** Returns whether the spin gets past line 420. */
function* judge(program: Program, bet: number, reels: Line): Script<boolean> {
  const { stage } = program;
  program.money -= bet;
  yield ran(program, 410);
  const isWin = multiplier(reels, stage.options.rules) > 0;
  if (!isWin) {
    program.missedWin = bet * multiplier(reels, 'fixed');
    if (program.missedWin > 0) stage.mark('loss', `Line 420 kept ${dollars(program.missedWin)}`);
    endSpin(program, reels, 'No win');
  }
  yield ran(program, 420);
  return isWin;
}

function* pay(program: Program, bet: number, reels: Line): Script {
  const { computer, stage, variables } = program;
  computer.rand();
  yield ran(program, 430);
  variables.C = 2;
  yield ran(program, 440);
  if (reels[1] === SEVEN) variables.C = 5;
  yield ran(program, 450);
  variables.C = multiplier(reels, stage.options.rules);
  yield ran(program, 460);
  program.lastWin = bet * variables.C;
  program.money += program.lastWin;
  stage.mark('win', `Won ${dollars(program.lastWin)}`);
  endSpin(program, reels, `You win ${dollars(program.lastWin)}`);
  yield ran(program, 470);
  yield ran(program, 480);
  yield* flashYouWin(program);
  yield ran(program, 490);
}

function endSpin(program: Program, reels: Line, result: string): void {
  const { stage } = program;
  program.spins += 1;
  const symbols = reels.map((symbol) => symbolName(symbol, stage.options.machine)).join(', ');
  stage.say(`${symbols}. ${result}. You have ${dollars(program.money)}.`);
}

function* flashYouWin(program: Program): Script {
  const { computer, stage, variables } = program;
  yield ran(program, 550);
  yield ran(program, 560);
  picture.printMessage(computer.screen, picture.winLine('', program));
  yield ran(program, 570);
  printBalance(program);
  yield ran(program, 580);
  variables.I = 1;
  yield ran(program, 590);
  program.message = 'YOU WIN';
  picture.printMessage(computer.screen, picture.winLine('%Y%O%U% %W%I%N', program));
  while (variables.I <= FLASHES) {
    program.loop = { name: 'flash', since: stage.now() };
    yield ran(program, 600);
    yield* delay(program, 610);
    program.loop = null;
    yield ran(program, 620);
    yield* delay(program, 630);
    variables.I += 1;
    yield ran(program, 640);
  }
  yield ran(program, 660);
}

function* delay(program: Program, caller: number): Script {
  yield ran(program, caller);
  yield ran(program, 670);
  yield ran(program, 680, program.pace.flash);
  yield ran(program, 700);
}

function printBalance({ computer, money }: Program): void {
  picture.printRow(computer.screen, picture.BALANCE_ROW, `YOU HAVE ${dollars(money)}`);
}

function showMessage(program: Program, message: string): void {
  program.message = message;
  picture.printMessage(program.computer.screen, message);
}
