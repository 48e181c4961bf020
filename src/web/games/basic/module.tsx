import type { VNode } from 'preact';
import { basic } from '../../../games/basic/game.ts';
import type { ComputerView } from '../../../machines/sinclair/computer.ts';
import type { GameModule } from '../card.ts';
import { EditorHelp } from '../sinclair/help.tsx';
import styles from '../sinclair/keyboard.css?inline';
import { Keyboard } from '../sinclair/keyboard.tsx';
import { followSaves } from '../sinclair/saves.ts';
import { transcribeScreen } from '../sinclair/transcript.ts';

export const module: GameModule = {
  game: basic,
  summarise(run) {
    const state = basic.outcome(run.view() as ComputerView);
    return { phase: 'under way', outcome: `${run.options.file ?? 'Typed in'}: ${state}` };
  },
  transcribe: (view) => transcribeScreen(view as ComputerView),
  Help,
  styles,
  Keyboard,
  follow: followSaves,
};

function Help(): VNode {
  return (
    <>
      <h3>A 48K Spectrum</h3>
      <p>
        It runs BASIC at the machine’s own pace, but no machine code. Drop a .tap or .bas file on
        the page, paste a listing, or type one in. Inside shows the program and its variables as it
        runs.
      </p>
      <EditorHelp />
    </>
  );
}
