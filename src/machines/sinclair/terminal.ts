/**
 * Printing, on the upper screen and on the lower one that INPUT and the reports use. A position is
 * kept as the system variables have it: columns count down from 33 and lines from 24.
 */
import { AT, BACKSPACE, blockRow, CELL, chr, COMMA, ENTER, FIRST_BLOCK } from './characters.ts';
import { FIRST_KEYWORD, FIRST_UDG, operandsOf, SPACE, TAB } from './characters.ts';
import { colourCell, IS_INVERSE, IS_OVER, resetColours, setColour } from './colours.ts';
import { COSTS } from './costs.ts';
import { addressOf, clearFrom, COLUMNS, PIXEL_ROW, ROWS, scrollTo } from './display-file.ts';
import { spelled } from './keywords.ts';
import { ATTR_P, ATTR_T, ATTRIBUTES, BORDCR, CHARS, COORDS, DF_SZ, P_FLAG } from './memory.ts';
import { S_POSN, SCR_CT, SPOSNL, UDG, type Memory } from './memory.ts';
import { fail } from './reports.ts';

/** No printer is plugged in, so what is sent to it is lost. */
export type Channel = 'upper' | 'lower' | 'printer';

const [LEFT, PAST_RIGHT, TOP] = [COLUMNS + 1, 1, ROWS];
export const LOWER_ROWS = 2;
const FORWARD = 9;
const QUESTION_MARK = 63;

export class Terminal {
  channel: Channel = 'upper';
  /** What is still to be printed, while the screen is full and `scroll?` must be asked. */
  held: string | undefined;
  /** A keyword brings its own space unless there is one. */
  followsSpace = false;

  /** A control whose operands are still to come, with those that have. */
  private control = '';
  private cost = 0;

  constructor(private readonly memory: Memory) {}

  /** Where the next character goes. */
  get cell(): number {
    return this.row * COLUMNS + LEFT - this.column;
  }

  /** Both counts as one word, to be set again later. */
  get position(): number {
    return this.memory.word(this.address);
  }

  set position(position: number) {
    this.memory.setWord(this.address, position);
  }

  open(channel: Channel): void {
    this.channel = channel;
    this.control = '';
    resetColours(this.memory, channel === 'lower');
  }

  /** Returns the time that it took. */
  print(text: string): number {
    this.cost = 0;
    if (this.channel !== 'printer') this.write(text);
    return this.cost;
  }

  /** `CLS`. It leaves the upper screen open. */
  clear(): void {
    const { memory } = this;
    clearFrom(memory, 0, memory.byte(ATTR_P));
    memory.setWord(COORDS, 0);
    memory.bytes.set([LEFT, TOP], S_POSN);
    memory.bytes[SCR_CT] = 1;
    this.clearLower();
    this.open('upper');
  }

  /** It leaves the lower screen open, at its usual size. */
  clearLower(): void {
    const { memory, lowerRows } = this;
    if (lowerRows > LOWER_ROWS)
      clearFrom(memory, (ROWS - lowerRows) * COLUMNS, memory.byte(ATTR_P));
    clearFrom(memory, (ROWS - LOWER_ROWS) * COLUMNS, memory.byte(BORDCR));
    memory.bytes[DF_SZ] = LOWER_ROWS;
    memory.bytes.set([LEFT, TOP - 1], SPOSNL);
    this.open('lower');
  }

  /** Lets all that is on the upper screen scroll away before `scroll?` is asked, as after INPUT. */
  countScrolls(): void {
    const { memory, lowerRows } = this;
    if (lowerRows >= memory.byte(S_POSN + 1)) memory.bytes.set([LEFT, lowerRows], S_POSN);
    memory.bytes[SCR_CT] = TOP + 1 - memory.byte(S_POSN + 1);
  }

  /** Asks `scroll?`, and returns a function that goes on and gives what is still to be printed. */
  askToScroll(): () => string {
    const { held = '', memory, followsSpace } = this;
    const colours = memory.read(ATTR_T, 3);
    this.held = undefined;
    this.open('lower');
    this.write('scroll?');
    return () => {
      this.clearLower();
      this.open('upper');
      this.followsSpace = followsSpace;
      memory.write(ATTR_T, colours);
      this.memory.bytes[SCR_CT] = TOP - this.line;
      this.scrollUpper();
      return held;
    };
  }

  private get address(): number {
    return this.channel === 'lower' ? SPOSNL : S_POSN;
  }

  private get column(): number {
    return this.memory.byte(this.address);
  }

  private get line(): number {
    return this.memory.byte(this.address + 1);
  }

  private get lowerRows(): number {
    return Math.min(this.memory.byte(DF_SZ), ROWS);
  }

  private get row(): number {
    return TOP - this.line + (this.channel === 'lower' ? ROWS - this.lowerRows : 0);
  }

  private moveTo(column: number, line: number): void {
    this.position = column + 256 * line;
  }

  private write(text: string): void {
    let index = 0;
    while (index < text.length && this.held === undefined) this.put(text.charCodeAt(index++));
    if (this.held !== undefined) this.held += text.slice(index);
  }

  private put(code: number): void {
    if (this.control !== '') this.putOperand(code);
    else if (code >= FIRST_KEYWORD) this.write(spelled(code, this.followsSpace));
    else if (code >= SPACE) this.putCharacter(code);
    else if (operandsOf(code) > 0) this.control = chr(code);
    else if (code === COMMA) this.fillTo((this.column - 2) & 16);
    else if (code === ENTER) {
      this.cost += COSTS.control;
      if (this.makeRoom(code)) this.moveTo(LEFT, this.line - 1);
    } else if (code === BACKSPACE) {
      if (this.column < LEFT) this.moveTo(this.column + 1, this.line);
      // The machine cannot back on to its top line.
      else if (this.line < TOP - 1) this.moveTo(PAST_RIGHT + 1, this.line + 1);
    } else if (code !== FORWARD) this.putCharacter(QUESTION_MARK);
  }

  private putOperand(code: number): void {
    const control = this.control.charCodeAt(0);
    const first = this.control.charCodeAt(1);
    this.cost += COSTS.control;
    this.control = this.control.length < operandsOf(control) ? this.control + chr(code) : '';
    if (this.control !== '') return;
    if (control === TAB) this.fillTo(first);
    else if (control !== AT) setColour(this.memory, control, code);
    else {
      if (code >= COLUMNS || first > ROWS - LOWER_ROWS) fail('B');
      if (this.channel === 'lower') this.growLower(TOP - first);
      else if (TOP - first <= this.lowerRows) fail('5');
      this.moveTo(LEFT - code, TOP - first);
    }
  }

  private fillTo(column: number): void {
    this.write(' '.repeat((column + this.column - 1) & (COLUMNS - 1)));
  }

  private putCharacter(code: number): void {
    const { memory } = this;
    if (this.column === PAST_RIGHT) this.moveTo(LEFT, this.line - 1);
    if (this.column === LEFT && !this.makeRoom(code)) return;
    const { cell } = this;
    if (cell < 0 || cell >= ROWS * COLUMNS) fail('5');
    const isBlock = code >= FIRST_BLOCK && code < FIRST_UDG;
    const glyph =
      code < FIRST_UDG
        ? memory.word(CHARS) + code * CELL
        : memory.word(UDG) + (code - FIRST_UDG) * CELL;
    const flags = memory.byte(P_FLAG);
    const kept = flags & IS_OVER ? 0xff : 0;
    const inversion = flags & IS_INVERSE ? 0xff : 0;
    for (let y = 0, address = addressOf(cell); y < CELL; y++, address += PIXEL_ROW) {
      const bits = isBlock ? blockRow(code, y) : memory.byte((glyph + y) & 0xffff);
      memory.bytes[address] = (memory.byte(address) & kept) ^ bits ^ inversion;
    }
    colourCell(memory, ATTRIBUTES + cell);
    if (!isBlock) this.followsSpace = code === SPACE;
    memory.bytes[this.address] = this.column - 1;
    this.cost += COSTS.character + (isBlock ? COSTS.block : 0);
  }

  /** Scrolls if the position is off the screen. Returns false if it has held the code back instead. */
  private makeRoom(code: number): boolean {
    const { memory, line, lowerRows } = this;
    if (this.channel === 'lower') this.growLower(line);
    else if (line < lowerRows) fail('5');
    else if (line === lowerRows) {
      memory.bytes[SCR_CT] = memory.byte(SCR_CT) - 1;
      if (memory.byte(SCR_CT) === 0) this.held = chr(code);
      else this.scrollUpper();
    }
    return this.held === undefined;
  }

  private scrollUpper(): void {
    const { memory, lowerRows } = this;
    const rowAt = (row: number): number => ATTRIBUTES + row * COLUMNS;
    scrollTo(memory, 0, memory.byte(ATTR_P));
    // The new row of the upper screen has come from the lower one, so their colours change places.
    const fresh = rowAt(ROWS - 1 - lowerRows);
    memory.bytes.fill(memory.byte(fresh), rowAt(ROWS - 1), rowAt(ROWS));
    memory.bytes.fill(memory.byte(ATTR_P), fresh, fresh + COLUMNS);
    this.moveTo(LEFT, lowerRows + 1);
    this.cost += ROWS * COSTS.scrolling;
  }

  /** It grows over the upper screen, and pushes that up once it reaches its print position. */
  private growLower(line: number): void {
    const { memory } = this;
    if (line < LOWER_ROWS) fail('5');
    while (line + this.lowerRows <= TOP) {
      const rows = (memory.bytes[DF_SZ] = this.lowerRows + 1);
      const pushes = rows >= memory.byte(S_POSN + 1);
      if (pushes) memory.bytes[S_POSN + 1] = memory.byte(S_POSN + 1) + 1;
      scrollTo(memory, pushes ? 0 : ROWS - rows, memory.byte(BORDCR));
      this.cost += (pushes ? ROWS : rows) * COSTS.scrolling;
    }
  }
}
