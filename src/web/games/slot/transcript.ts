import type { Options } from '../../../engine/options.ts';
import type { SlotView } from '../../../games/slot/game.ts';
import type { SlotOptions } from '../../../games/slot/spins.ts';
import { amount, symbolName } from '../../../games/slot/words.ts';
import type { Passage } from '../../player/narration.ts';
import { transcribeScreen } from '../sinclair/transcript.ts';

export function transcribe(view: unknown, options: Options): Passage[] {
  const { reels, money, message, input, screen, waiting, report } = view as SlotView;
  const isAtGame =
    waiting === null ? screen.some((row) => /^YOUR? BET/.test(row)) : waiting === 'input';
  if (!isAtGame) return transcribeScreen({ screen, waiting, report });
  const { machine } = options as SlotOptions;
  const line = reels.flatMap((symbol, reel) =>
    symbol === null ? [] : [`Reel ${reel + 1}: ${symbolName(symbol, machine)}`],
  );
  return [
    ['Reels', line],
    ['Message', message ? [message] : []],
    ['Money', [`You have ${amount(money)}`]],
    ['Typed', input ? [input] : []],
  ];
}
