/** The program, in the order and with the line numbers of the original listing. */
import { range } from '../../engine/lists.ts';
import { pause, type Script } from '../../engine/script.ts';
import type { Entry } from '../../machines/sinclair/computer.ts';
import * as picture from './picture.ts';
import type { Loop, Program } from './program.ts';
import {
  betFrom,
  codeOf,
  dollars,
  drawSymbol,
  greeting,
  MOST_BET,
  multiplier,
  type Line,
} from './rules.ts';
import { symbolName } from './words.ts';

const FLASHES = 6;

const BETS: Entry[] = range(MOST_BET).map((index) => {
  const text = String(index + 1);
  return { id: `bet-${text}`, label: `Bet $${text}`, enabled: true, keys: [], text };
});

export function* run(program: Program): Script<never> {
  const { computer } = program;
  // Ours, so that the first screen is not bare.
  picture.printCabinet(computer.screen);
  for (;;) {
    // 40
    computer.rand();
    // 50–80, which a win jumps over
    if (program.lastWin === 0) showMessage(program, greeting(computer.rnd));
    // 90–120
    const bet = yield* askForBet(program);
    // 130–310
    yield* drawCabinet(program);
    // 320–400
    const line = [
      yield* spinReel(program, 0),
      yield* spinReel(program, 1),
      yield* spinReel(program, 2),
    ] as const;
    // 410–490
    settleUp(program, bet, line);
    if (program.lastWin > 0) yield* flashYouWin(program);
  }
}

function* askForBet(program: Program): Script<number> {
  const { computer, stage } = program;
  printBalance(program);
  picture.printRow(computer.screen, picture.QUESTION_ROW, 'YOUR BET (1-5)?');
  for (;;) {
    stage.say('Your bet, from 1 to 5 dollars?');
    const bet = betFrom(yield* computer.input(BETS));
    if (bet !== null) {
      program.bet = bet;
      program.reels = [null, null, null];
      program.lastWin = 0;
      program.missedWin = 0;
      picture.printRow(computer.screen, picture.QUESTION_ROW, `YOU BET ${dollars(bet)}`);
      return bet;
    }
  }
}

function* drawCabinet(program: Program): Script {
  const { computer, pace } = program;
  showMessage(program, '');
  picture.clearWindows(computer.screen);
  yield* runLoop(program, 'cabinet', picture.CABINET.length * pace.row);
}

/** 500–540 */
function* spinReel(program: Program, reel: number): Script<number> {
  const { computer, pace } = program;
  const symbol = drawSymbol(computer.rnd);
  yield* runLoop(program, reel, pace.reel);
  picture.printInWindow(computer.screen, reel, computer.model.graphic(codeOf(symbol)));
  program.reels[reel] = symbol;
  return symbol;
}

function settleUp(program: Program, bet: number, line: Line): void {
  const { stage } = program;
  const { rules, machine } = stage.options;
  program.lastWin = bet * multiplier(line, rules);
  program.missedWin = program.lastWin > 0 ? 0 : bet * multiplier(line, 'fixed');
  program.money += program.lastWin - bet;
  program.spins += 1;
  printBalance(program);

  if (program.lastWin > 0) stage.mark('win', `Won ${dollars(program.lastWin)}`);
  if (program.missedWin > 0) stage.mark('loss', `Line 420 kept ${dollars(program.missedWin)}`);

  const symbols = line.map((symbol) => symbolName(symbol, machine)).join(', ');
  const result = program.lastWin > 0 ? `You win ${dollars(program.lastWin)}` : 'No win';
  stage.say(`${symbols}. ${result}. You have ${dollars(program.money)}.`);
}

/** 550–700 */
function* flashYouWin(program: Program): Script {
  const { computer, pace } = program;
  program.message = 'YOU WIN';
  picture.printMessage(computer.screen, picture.winLine('%Y%O%U% %W%I%N', program));
  yield* runLoop(program, 'flash', FLASHES * 2 * pace.flash);
}

function* runLoop(program: Program, name: Loop, ticks: number): Script {
  program.loop = { name, since: program.stage.now() };
  yield pause(ticks);
  program.loop = null;
}

function printBalance({ computer, money }: Program): void {
  picture.printRow(computer.screen, picture.BALANCE_ROW, `YOU HAVE ${dollars(money)}`);
}

function showMessage(program: Program, message: string): void {
  program.message = message;
  picture.printMessage(program.computer.screen, message);
}
