/** The 64 KB, and where things are in it. */
import { chr } from './characters.ts';

export const [FONT, DISPLAY, ATTRIBUTES, PRINTER_BUFFER] = [15616, 16384, 22528, 23296];
export const [FIRST_SYSTEM_VARIABLE, PROGRAM, GRAPHICS, MEMORY_SIZE] = [23552, 23755, 65368, 65536];

/** The system variables, by the manual's names. */
export const LAST_K = 23560;
export const REPDEL = 23561;
export const REPPER = 23562;
export const CHARS = 23606;
export const RASP = 23608;
export const PIP = 23609;
export const NEWPPC = 23618;
export const NSPPC = 23620;
export const PPC = 23621;
export const SUBPPC = 23623;
export const BORDCR = 23624;
export const E_PPC = 23625;
export const VARS = 23627;
export const PROG = 23635;
export const NXTLIN = 23637;
export const E_LINE = 23641;
export const WORKSP = 23649;
export const STKBOT = 23651;
export const STKEND = 23653;
export const FLAGS2 = 23658;
export const DF_SZ = 23659;
export const S_TOP = 23660;
export const SEED = 23670;
export const FRAMES = 23672;
export const UDG = 23675;
export const COORDS = 23677;
export const DF_CC = 23684;
export const S_POSN = 23688;
export const SPOSNL = 23690;
export const SCR_CT = 23692;
export const ATTR_P = 23693;
export const MASK_P = 23694;
export const ATTR_T = 23695;
export const MASK_T = 23696;
export const P_FLAG = 23697;
export const RAMTOP = 23730;
export const P_RAMT = 23732;

/** In FLAGS2. */
export const CAPS_LOCK = 8;

export class Memory {
  readonly bytes = new Uint8Array(MEMORY_SIZE);

  byte(address: number): number {
    return this.bytes[address] ?? 0;
  }

  word(address: number): number {
    return this.byte(address) + 256 * this.byte(address + 1);
  }

  setWord(address: number, value: number): void {
    this.bytes[address] = value;
    this.bytes[address + 1] = value >> 8;
  }

  read(address: number, length: number): string {
    return textOf(this.bytes.subarray(address, address + length));
  }

  write(address: number, text: string): void {
    for (let index = 0; index < text.length; index++)
      this.bytes[address + index] = text.charCodeAt(index);
  }
}

/** Bytes as a string of codes, which is how the interpreter holds them. */
export function textOf(bytes: Uint8Array): string {
  let text = '';
  for (const byte of bytes) text += chr(byte);
  return text;
}

/** Low byte first. */
export function wordText(value: number): string {
  return chr(value & 0xff, (value >> 8) & 0xff);
}

export function wordIn(text: string, index: number): number {
  return text.charCodeAt(index) | (text.charCodeAt(index + 1) << 8);
}
