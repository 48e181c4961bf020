/** What is typed at INPUT. */
import type { Script } from '../../engine/script.ts';
import { wholeExpression } from './basic/expressions.ts';
import type { Entry, Machine } from './basic/machine.ts';
import { textual } from './basic/operators.ts';
import { Mistake, Scanner } from './basic/scanner.ts';
import { tokeniseExpression } from './basic/tokeniser.ts';
import { TICK } from './costs.ts';
import type { Editor } from './editor.ts';
import { BREAK, inputPrompt, type Answer } from './prompts.ts';
import type { User } from './user.ts';

export class InputLine {
  constructor(
    private readonly machine: Machine,
    private readonly editor: Editor,
    private readonly user: User,
  ) {}

  /** Returns false at BREAK or STOP. */
  *take(entry: Entry, answers: readonly Answer[]): Script<boolean> {
    const { editor, user } = this;
    const request = inputPrompt(answers);
    user.speak(answers.length > 0 ? '' : entry === 'number' ? 'Type a number.' : 'Type an answer.');
    editor.begin(entry === 'string' ? '""' : '', entry === 'string' ? 1 : 0);
    for (;;) {
      const action = yield request;
      const key = user.read(action);
      const ready = answers.find(({ id }) => id === action);
      const isStop =
        entry === 'line' ? key === 'ArrowDown' : key === 'Enter' && /^ *stop\b/i.test(editor.text);
      if (action === BREAK.id || isStop) return false;
      if (ready) editor.text = ready.text;
      if (ready || key === 'Enter') {
        const mistakeAt = this.answer(entry);
        if (mistakeAt === undefined) return true;
        editor.showMistake(mistakeAt);
      } else if (key !== undefined) editor.type(key);
    }
  }

  /** Gives the open INPUT its line. Returns where that goes wrong, if it does. */
  answer(entry: Entry): number | undefined {
    const { machine, editor } = this;
    const typed = editor.text;
    if (entry === 'line') machine.answer = textual(() => typed);
    else {
      const { text, origins } = tokeniseExpression(typed, machine.variables.names);
      try {
        machine.answer = wholeExpression(new Scanner(machine, text), entry);
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        return origins[error.position] ?? typed.length;
      }
    }
    editor.finish();
    machine.wait = undefined;
    // Reading the answer takes the rest of the tick.
    machine.time = TICK;
    return undefined;
  }
}
