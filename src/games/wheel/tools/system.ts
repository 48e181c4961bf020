/** The six programs on the disk, and where each leads when it ends. */
import type { Script } from '../../../engine/script.ts';
import { Desktop } from '../../../machines/atari-st/gem/desktop.ts';
import { DESKTOP } from '../../../machines/atari-st/palette.ts';
import { playWheel } from '../show/script.ts';
import type { St } from '../st.ts';
import { delimitFile, encodeFiles, listFile } from './converters.ts';
import { editFile } from './editor.ts';
import { SHELL, shellMenu } from './shell.ts';

const GAME = 'WHEEL2_0.PRG';

const PROGRAMS: Partial<Record<string, (st: St) => Script>> = {
  [GAME]: playWheel,
  'FILEEDIT.PRG': editFile,
  'FILECODE.PRG': encodeFiles,
  'FILELIST.PRG': listFile,
  'DELIMIT.PRG': delimitFile,
};

const CREDITS =
  'Wheel-Of-Fortune 2.0 and its utilities were written by Robert H. Pyle. ' +
  'Reels & Wheels made them anew from the manual.';

export function* switchOn(st: St): Script<never> {
  const desktop = new Desktop(st, [GAME, SHELL, ...Object.keys(PROGRAMS).slice(1)], CREDITS);
  let next = { wheel: GAME, shell: SHELL, desktop: null }[st.stage.options.start];
  for (;;) {
    if (next === null) {
      st.show({
        name: 'desktop',
        palette: DESKTOP,
        draw: desktop.draw,
        view: () => ({ message: desktop.info }),
      });
      st.tell('The desktop.');
      next = yield* desktop.run();
      yield* st.spinDrive();
    }
    const program = PROGRAMS[next];
    if (program) {
      yield* program(st);
      next = program === delimitFile ? null : SHELL;
    } else {
      next = yield* shellMenu(st);
    }
  }
}
