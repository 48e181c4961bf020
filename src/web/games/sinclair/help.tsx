import type { VNode } from 'preact';
import { KeyTable } from '../../widgets/key-table.tsx';

export function EditorHelp(): VNode {
  return (
    <>
      <p>
        Type commands letter by letter, in either case: LIST, RUN, CONTINUE, NEW. A line that begins
        with a number goes into the program, and a flashing ? shows where one goes wrong. Click a
        line in Inside to edit it. SAVE "name" gives you a tape.
      </p>
      <KeyTable
        keys={[
          ['Esc', 'BREAK, or clear the line'],
          ['↑ ↓', 'Choose a line of the program'],
          ['F8', 'Bring that line down to edit it'],
          ['F9', 'Graphics: 1–8 for blocks, A–U for your own'],
        ]}
      />
    </>
  );
}
