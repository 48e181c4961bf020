/** INK, PAPER and the rest. A statement works with temporary colours, which start as the permanent ones. */
import { BRIGHT as BRIGHT_BIT, FLASH as FLASH_BIT } from './attributes.ts';
import { FLASH, INK, INVERSE, OVER, PAPER } from './characters.ts';
import { ATTR_P, ATTR_T, BORDCR, MASK_P, MASK_T, P_FLAG, type Memory } from './memory.ts';
import { fail } from './reports.ts';

const [INK_BITS, PAPER_BITS] = [0x07, 0x38];
/** Set in the four light colours, as an ink and as a paper. */
const [LIGHT_INK, LIGHT_PAPER] = [0x04, 0x20];

/** The temporary flags in P_FLAG. Each permanent one is the next bit up. */
export const [IS_OVER, IS_INVERSE] = [0x01, 0x04];
const [INK_CONTRASTS, PAPER_CONTRASTS] = [0x10, 0x40];
const TEMPORARY = 0x55;

const [TRANSPARENT, CONTRAST] = [8, 9];

export function resetColours(memory: Memory, isLower: boolean): void {
  const permanent = memory.byte(P_FLAG) & ~TEMPORARY;
  memory.bytes[ATTR_T] = memory.byte(isLower ? BORDCR : ATTR_P);
  memory.bytes[MASK_T] = isLower ? 0 : memory.byte(MASK_P);
  memory.bytes[P_FLAG] = isLower ? permanent : permanent | (permanent >> 1);
}

export function keepColours(memory: Memory): void {
  const temporary = memory.byte(P_FLAG) & TEMPORARY;
  memory.bytes[ATTR_P] = memory.byte(ATTR_T);
  memory.bytes[MASK_P] = memory.byte(MASK_T);
  memory.bytes[P_FLAG] = temporary | (temporary << 1);
}

/** PLOT, DRAW and CIRCLE change only a cell's ink, unless they are told otherwise. */
export function resetDrawingColours(memory: Memory): void {
  resetColours(memory, false);
  change(memory, MASK_T, ~INK_BITS, -1);
  change(memory, P_FLAG, PAPER_CONTRASTS, 0);
}

/** Obeys one of the six colour controls. */
export function setColour(memory: Memory, control: number, value: number): void {
  if (control === INVERSE || control === OVER) {
    if (value > 1) fail('K');
    change(memory, P_FLAG, control === OVER ? IS_OVER : IS_INVERSE, -value);
    return;
  }
  const isInk = control === INK;
  const isColour = isInk || control === PAPER;
  if (isColour ? value > CONTRAST : value > 1 && value !== TRANSPARENT) fail('K');
  const switchBit = control === FLASH ? FLASH_BIT : BRIGHT_BIT;
  const bits = isColour ? (isInk ? INK_BITS : PAPER_BITS) : switchBit;
  const isOtherLight = memory.byte(ATTR_T) & (isInk ? LIGHT_PAPER : LIGHT_INK);
  if (!isColour) change(memory, ATTR_T, bits, -(value & 1));
  else if (value < TRANSPARENT) change(memory, ATTR_T, bits, value | (value << 3));
  else if (value === CONTRAST) change(memory, ATTR_T, bits, isOtherLight ? 0 : -1);
  change(memory, MASK_T, bits, value >= TRANSPARENT ? -1 : 0);
  if (isColour)
    change(memory, P_FLAG, isInk ? INK_CONTRASTS : PAPER_CONTRASTS, value === CONTRAST ? -1 : 0);
}

/** Gives the attribute at an address the temporary colours. */
export function colourCell(memory: Memory, address: number): void {
  const [kept, flags] = [memory.byte(MASK_T), memory.byte(P_FLAG)];
  let colours = (memory.byte(address) & kept) | (memory.byte(ATTR_T) & ~kept);
  if (flags & PAPER_CONTRASTS)
    colours = (colours & ~PAPER_BITS) | (colours & LIGHT_INK ? 0 : PAPER_BITS);
  if (flags & INK_CONTRASTS)
    colours = (colours & ~INK_BITS) | (colours & LIGHT_PAPER ? 0 : INK_BITS);
  memory.bytes[address] = colours;
}

function change(memory: Memory, address: number, bits: number, to: number): void {
  memory.bytes[address] = (memory.byte(address) & ~bits) | (to & bits);
}
