/** What we show over the program's own picture. */
import type { Clock } from '../../engine/clock.ts';
import { glyphOf, inverse } from '../../machines/sinclair/characters.ts';
import { COLUMNS } from '../../machines/sinclair/display-file.ts';
import type { Overlay } from '../../machines/sinclair/screen.ts';
import { LINES } from './listing.ts';
import { codeOf, SYMBOLS } from './rules.ts';
import type { SlotMachine } from './slot-machine.ts';

/** For each symbol that passes a window, on the Spectrum. */
const SYMBOL_TICKS = 2;
const MESSAGE_ROW = 19;

export function overlayOf({ computer, spins }: SlotMachine, clock: Clock): Overlay | undefined {
  const { place, terminal, model, variables } = computer.machine;
  if (computer.waiting !== null) return undefined;
  if (place.line === LINES.spinning && spins.isSpinning) {
    const passed = clock.beat(Math.round(SYMBOL_TICKS * model.slowness), spins.reelSince);
    return { cell: terminal.cell, glyphs: [model.graphic(codeOf((passed + 1) % SYMBOLS))] };
  }
  // For less motion, YOU WIN does not flash.
  const isFlashing = spins.lastWin > 0 && place.line >= LINES.flashing && place.line < LINES.start;
  if (!clock.steady || !isFlashing) return undefined;
  const glyphs = Array.from('YOU WIN', (letter) => inverse(glyphOf(letter)));
  return { cell: MESSAGE_ROW * COLUMNS + (variables.number('p') ?? 0), glyphs };
}
