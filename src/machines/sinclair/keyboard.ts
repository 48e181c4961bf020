/** The forty keys, as a running program sees them. Keys are named as `KeyboardEvent.key` names them. */
import { chr, codeOf } from './characters.ts';
import { CAPS_LOCK, FLAGS2, LAST_K, REPDEL, REPPER, type Memory } from './memory.ts';

/** A key that is typed, and not held down, counts as held for this long. */
export const TAP_TICKS = 5;

const [CAPS_SHIFT, SYMBOL_SHIFT] = ['\x01', '\x02'];

/** The eight half rows of five, in the order of a port's address lines and data bits. */
const MATRIX = `${CAPS_SHIFT}zxcvasdfgqwert1234509876poiuy\rlkjh ${SYMBOL_SHIFT}mnb`;
const HALF_ROW = 5;

/** What each of them gives with SYMBOL SHIFT, where that is one character. */
const SYMBOLS = ' :`?/~|\\{}   <>!@#$%_)(\'&";\x7f][ =+-^  .,*';

/** A code, and the key that gives it. */
const NAMED: Partial<Record<string, [code: number, key: string]>> = {
  Enter: [13, '\r'],
  Backspace: [12, '0'],
  ArrowLeft: [8, '5'],
  ArrowRight: [9, '8'],
  ArrowDown: [10, '6'],
  ArrowUp: [11, '7'],
};

export const NAMED_KEYS = Object.keys(NAMED);

/** What an unconnected port gives, and the keyboard's on a machine of issue 3 with no key down. */
const [NO_DEVICE, NO_KEYS] = [0xff, 0xbf];

interface Press {
  code: number;
  key: string;
  shift: string;
  until: number;
}

export function isKey(name: string): boolean {
  return pressOf(name) !== undefined;
}

export class Keyboard {
  private presses: Press[] = [];
  /** Whether a key has been pressed that neither PAUSE nor INPUT has taken. */
  private isUnread = false;
  private repeatsAt = Infinity;

  constructor(
    private readonly memory: Memory,
    private readonly now: () => number,
  ) {}

  /** The first tick at which PAUSE would find a key waiting. */
  get nextKeyAt(): number {
    const [press] = this.held();
    return this.isUnread ? 0 : press && press.until > this.repeatsAt ? this.repeatsAt : Infinity;
  }

  press(name: string, ticks = Infinity): void {
    const press = pressOf(name);
    if (!press) return;
    const others = this.presses.filter(({ key, until }) => key !== press.key && until === Infinity);
    this.presses = [...others, { ...press, until: this.now() + ticks }];
    this.memory.bytes[LAST_K] = this.withCapsLock(press.code);
    this.isUnread = true;
    this.repeatsAt = this.now() + this.memory.byte(REPDEL);
  }

  /** Whichever shift it was pressed with. */
  release(name: string): void {
    this.presses = this.presses.filter(({ key }) => key !== pressOf(name)?.key);
  }

  /** Forgets that a key was pressed. One that is still held comes again when it repeats. */
  markRead(): void {
    this.isUnread = false;
    if (this.repeatsAt <= this.now()) this.repeatsAt = this.now() + this.memory.byte(REPPER);
  }

  /** `INKEY$`. The machine cannot tell two keys at once. */
  inkey(): string {
    const [press, another] = this.presses.length > 0 ? this.held() : this.presses;
    return press && !another ? chr(this.withCapsLock(press.code)) : '';
  }

  /** `IN`. */
  readPort(port: number): number {
    if (port & 1) return NO_DEVICE;
    let value = NO_KEYS;
    for (const { key, shift } of this.held())
      for (const each of key + shift) {
        const index = MATRIX.indexOf(each);
        if (!(port & (0x100 << Math.floor(index / HALF_ROW)))) value &= ~(1 << (index % HALF_ROW));
      }
    return value;
  }

  withCapsLock(code: number): number {
    const isLocked = this.memory.byte(FLAGS2) & CAPS_LOCK && /[a-z]/.test(chr(code));
    return isLocked ? chr(code).toUpperCase().charCodeAt(0) : code;
  }

  private held(): Press[] {
    return (this.presses = this.presses.filter(({ until }) => until > this.now()));
  }
}

function pressOf(name: string): Omit<Press, 'until'> | undefined {
  if (NAMED_KEYS.includes(name)) {
    const [code = 0, key = ''] = NAMED[name] ?? [];
    return { code, key, shift: name === 'Enter' ? '' : CAPS_SHIFT };
  }
  const code = codeOf(name);
  if (code === undefined) return undefined;
  const key = chr(code).toLowerCase();
  if (MATRIX.includes(key)) return { code, key, shift: key === name ? '' : CAPS_SHIFT };
  const symbol = MATRIX[SYMBOLS.indexOf(key)];
  return symbol ? { code, key: symbol, shift: SYMBOL_SHIFT } : undefined;
}
