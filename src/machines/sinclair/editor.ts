/** The line that is being typed on the lower screen, and the listing that is shown above it. */
import { listed, readable, visibleText } from './basic/line-text.ts';
import type { Machine } from './basic/machine.ts';
import type { BasicLine } from './basic/program.ts';
import { chr, codeOf, FIRST_BLOCK, FIRST_UDG, SPACE } from './characters.ts';
import { resetColours } from './colours.ts';
import { clearFrom, COLUMNS, ROWS } from './display-file.ts';
import { BORDCR, CAPS_LOCK, E_PPC, FLAGS2, S_TOP, SCR_CT } from './memory.ts';
import { Report } from './reports.ts';
import { LOWER_ROWS } from './terminal.ts';

export const LONGEST_LINE = 4000;
/** How much of a line that is too long for the screen is shown on each side of the cursor. */
const IN_SIGHT = 280;
const MOST_SPOKEN = 20;
const UPPER_ROWS = ROWS - LOWER_ROWS;

export class Editor {
  /** In the machine's codes. */
  text = '';

  /** Whether letters give user-defined graphics, and digits blocks. */
  private isGraphics = false;
  private cursor = 0;
  private start = 0;

  constructor(private readonly machine: Machine) {}

  /** Starts a line at the lower screen's print position. */
  begin(text: string, cursor = text.length): void {
    this.start = this.machine.terminal.position;
    this.isGraphics = false;
    this.set(text, cursor);
  }

  set(text: string, cursor = text.length): void {
    this.text = text;
    this.cursor = cursor;
    this.show();
  }

  type(key: string): void {
    const { text, cursor } = this;
    const [before, after] = [text.slice(0, cursor), text.slice(cursor)];
    const code = codeOf(key);
    if (key === 'Backspace') this.set(before.slice(0, -1) + after, Math.max(cursor - 1, 0));
    else if (key === 'Delete') this.set(before + after.slice(1), cursor);
    else if (key === 'ArrowLeft') this.set(text, Math.max(cursor - 1, 0));
    else if (key === 'ArrowRight') this.set(text, Math.min(cursor + 1, text.length));
    else if (key === 'Home' || key === 'End') this.set(text, key === 'Home' ? 0 : text.length);
    else if (code === undefined || text.length >= LONGEST_LINE) this.show();
    else this.set(before + chr(this.shifted(code)) + after, cursor + 1);
  }

  toggleGraphics(): void {
    this.isGraphics = !this.isGraphics;
    this.show();
  }

  /** With the cursor, and a `?` before the character at which the line goes wrong. */
  private show(mistakeAt = -1): void {
    const { text, cursor, machine } = this;
    const marked = (mark: string): string =>
      chr(machine.model.cursor, 1) + mark + chr(machine.model.cursor, 0);
    const isLocked = machine.memory.byte(FLAGS2) & CAPS_LOCK;
    const middle = text.length > 2 * IN_SIGHT ? (mistakeAt < 0 ? cursor : mistakeAt) : IN_SIGHT;
    let shown = '';
    for (let index = Math.max(middle - IN_SIGHT, 0); index <= middle + IN_SIGHT; index++) {
      if (index === mistakeAt) shown += marked('?');
      if (index === cursor) shown += marked(this.isGraphics ? 'G' : isLocked ? 'C' : 'L');
      if (index >= text.length) break;
      if (text.charCodeAt(index) >= SPACE) shown += text.charAt(index);
    }
    this.print(shown);
  }

  showMistake(index: number): void {
    const rest = readable(this.text.slice(index, index + MOST_SPOKEN)).trim();
    this.show(index);
    this.machine.stage.say(`Not taken: there is a mistake at ${rest || 'the end'}.`);
  }

  /** Leaves what was typed on the screen, without the cursor. */
  finish(): void {
    this.print(this.text.slice(0, 2 * IN_SIGHT));
    this.text = '';
  }

  /** Lists the program, with its current line in sight. */
  showListing(): void {
    const { memory, program, terminal } = this.machine;
    const current = memory.word(E_PPC);
    const last = program.from(current)?.index ?? program.lines.length - 1;
    const highest = program.from(Math.min(memory.word(S_TOP), current))?.index ?? 0;
    const rowsOf = (line: BasicLine): number =>
      Math.ceil((readable(visibleText(line.text)).length + '9999 '.length) / COLUMNS);
    let [top, rows] = [last + 1, 0];
    for (const line of program.lines.slice(highest, last + 1).reverse()) {
      if ((rows += rowsOf(line)) > UPPER_ROWS && top <= last) break;
      top--;
    }
    const lines = program.lines.slice(top, top + UPPER_ROWS);
    memory.setWord(S_TOP, lines[0]?.number ?? 0);
    terminal.clear();
    this.printAsFarAsPossible(lines.map((line) => listed(line, current)).join(''));
    terminal.held = undefined;
    memory.bytes[SCR_CT] = 1;
    terminal.clearLower();
  }

  private shifted(code: number): number {
    if (!this.isGraphics) return this.machine.keyboard.withCapsLock(code);
    const character = chr(code);
    if (/[a-u]/i.test(character)) return FIRST_UDG + (code & 0x1f) - 1;
    // With shift, a digit gives its block's inverse.
    const block = '81234567&^%$#@!*'.indexOf(character);
    return block < 0 ? code : FIRST_BLOCK + block;
  }

  private print(text: string): void {
    const { terminal, memory } = this.machine;
    terminal.position = this.start;
    clearFrom(memory, Math.max(terminal.cell, 0), memory.byte(BORDCR));
    resetColours(memory, true);
    this.printAsFarAsPossible(text);
  }

  private printAsFarAsPossible(text: string): void {
    try {
      this.machine.terminal.print(text);
    } catch (error) {
      if (!(error instanceof Report)) throw error;
    }
  }
}
