/** Between runs: the report, and then the commands and lines that are typed. */
import { UP } from '../../engine/controls.ts';
import type { Script } from '../../engine/script.ts';
import { mistakeIn } from './basic/interpreter.ts';
import { readable, visibleText } from './basic/line-text.ts';
import { COMMAND, type Machine } from './basic/machine.ts';
import { encodeLines, LAST_LINE, merged, type BasicLine } from './basic/program.ts';
import { tokeniseLine } from './basic/tokeniser.ts';
import type { Place } from './basic/variables.ts';
import type { Editor } from './editor.ts';
import { E_PPC } from './memory.ts';
import { CLEAR_LINE, commandPrompt, EDIT, GRAPHICS, lineToEdit } from './prompts.ts';
import { Report } from './reports.ts';
import type { User } from './user.ts';

export class CommandLine {
  /** The last report, until something else runs. */
  report: string | null = null;

  /** A report stays on the lower screen until a key is pressed. */
  private isReportShowing = false;
  /** Whether the upper screen has a listing that nobody asked for, which a command clears. */
  private isListing = false;

  constructor(
    private readonly machine: Machine,
    private readonly editor: Editor,
    private readonly user: User,
  ) {}

  showReport({ message }: Report, { line, statement }: Place): void {
    const { terminal } = this.machine;
    this.report = `${message}, ${line === COMMAND ? 0 : line}:${statement}`;
    this.user.speak(this.report);
    terminal.clearLower();
    terminal.print(this.report);
    this.isReportShowing = true;
  }

  /** `NEW`, and switching on. */
  startAfresh(): void {
    this.machine.reset();
    this.machine.terminal.clearLower();
    this.editor.begin('');
    this.user.speak('Type a command or a line.');
  }

  /** Returns once there is a command to run. */
  *take(): Script {
    const { machine, editor } = this;
    const { program, memory } = machine;
    const hasLine = (number: number): boolean => program.from(number)?.number === number;
    for (;;) {
      const action = yield commandPrompt(hasLine, program.lines.length > 0);
      const key = this.user.read(action);
      if (action.startsWith(UP)) continue;
      if (this.isReportShowing) this.replaceLine('');
      this.isReportShowing = false;
      const toEdit = action === EDIT.id ? memory.word(E_PPC) : lineToEdit(action);
      if (toEdit !== undefined) this.bringDown(toEdit);
      else if (action === CLEAR_LINE.id) this.replaceLine('');
      else if (action === GRAPHICS.id) editor.toggleGraphics();
      else if (key === 'ArrowUp' || key === 'ArrowDown') this.moveInListing(key === 'ArrowUp');
      else if (key !== 'Enter') editor.type(key ?? '');
      else if (this.enter()) return;
    }
  }

  /** Takes the line that was typed. Returns whether it is a command, which is then ready to run. */
  private enter(): boolean {
    const { machine, editor } = this;
    const [prefix = ''] = /^ *\d*/.exec(editor.text) ?? [];
    const typed = editor.text.slice(prefix.length);
    const { text, origins } = tokeniseLine(typed, machine.variables.names);
    const [number, isNumbered] = [Number(prefix), /\d/.test(prefix)];
    const wrongAt = mistakeIn(machine, text);
    if (isNumbered && (number < 1 || number > LAST_LINE)) editor.showMistake(prefix.length);
    else if (wrongAt !== undefined)
      editor.showMistake(prefix.length + (origins[wrongAt] ?? typed.length));
    else if (isNumbered) this.store({ number, text });
    else if (text === '') this.list(machine.memory.word(E_PPC), '');
    else {
      this.prepare(text);
      return true;
    }
    return false;
  }

  private store(line: BasicLine): void {
    const { program } = this.machine;
    const bytes = encodeLines(merged(program.lines, [line]));
    this.editor.text = '';
    if (bytes.length > program.bytes && !this.machine.hasRoom(bytes.length - program.bytes)) {
      this.showReport(new Report('G'), { line: COMMAND, statement: 1 });
      return;
    }
    program.replace(bytes);
    this.list(line.number, '');
    this.user.speak(`Line ${line.number} is ${line.text === '' ? 'deleted' : 'in the program'}.`);
  }

  private prepare(command: string): void {
    const { machine } = this;
    const { terminal } = machine;
    if (this.isListing) terminal.clear();
    terminal.clearLower();
    terminal.countScrolls();
    this.editor.text = '';
    this.isListing = false;
    this.report = null;
    machine.command = machine.lineOf(COMMAND, command);
    machine.start(COMMAND);
  }

  private list(current: number, typed: string): void {
    this.machine.memory.setWord(E_PPC, current);
    this.editor.showListing();
    this.editor.begin(typed);
    this.isListing = true;
  }

  private moveInListing(isUp: boolean): void {
    const { program, memory } = this.machine;
    const current = memory.word(E_PPC);
    const line = isUp
      ? program.lines.findLast(({ number }) => number < current)
      : program.from(current + 1);
    this.list(line?.number ?? current, this.editor.text);
    if (line) this.user.speak(`${line.number} ${readable(visibleText(line.text))}`);
  }

  private bringDown(number: number): void {
    const { program, memory } = this.machine;
    const line = program.from(number) ?? program.lines.at(-1);
    if (!line) return;
    memory.setWord(E_PPC, line.number);
    this.replaceLine(`${line.number}${visibleText(line.text)}`);
    this.user.speak(`Editing ${readable(this.editor.text)}`);
  }

  private replaceLine(text: string): void {
    this.machine.terminal.clearLower();
    this.editor.begin(text);
  }
}
