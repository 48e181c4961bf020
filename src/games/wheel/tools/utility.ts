/** What the utilities share: their plain GEM screen, and choosing files to read and to write. */
import { InputError } from '../../../engine/errors.ts';
import type { Script } from '../../../engine/script.ts';
import { readFile } from '../../../machines/atari-st/floppy.ts';
import { writeFile } from '../drive.ts';
import { confirm, withFile } from '../../../machines/atari-st/gem/alert.ts';
import { MENU_BAR } from '../../../machines/atari-st/gem/menu.ts';
import { selectFile } from '../../../machines/atari-st/gem/selector.ts';
import { Gem } from '../../../machines/atari-st/gem/widgets.ts';
import { DESKTOP, DESKTOP_GREEN } from '../../../machines/atari-st/palette.ts';
import { readPuzzleFile } from '../../../puzzles/file.ts';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import type { St } from '../st.ts';
import type { ScreenName } from '../view.ts';

export interface Utility {
  st: St;
  title: string;
}

export interface Source {
  name: string;
  puzzles: Puzzle[];
}

const HEADING = { x: 8, y: 15, width: 304, height: 10 };

/** The program's name in the bar, a line that says what is wanted, and perhaps a dialog. */
export function showUtility(
  { st, title }: Utility,
  name: ScreenName,
  wanted: string,
  dialog?: (gem: Gem) => void,
): void {
  st.show({
    name,
    palette: DESKTOP,
    draw(surface, _, palette) {
      const gem = new Gem(surface, palette);
      surface.clear(DESKTOP_GREEN);
      gem.box(MENU_BAR);
      gem.centred(title, MENU_BAR);
      gem.box(HEADING);
      gem.centred(wanted, HEADING);
      dialog?.(gem);
    },
  });
  st.tell(wanted);
}

/** Asks until `open` accepts a name. Returns null for Cancel. */
export function* askForFile<Opened>(
  utility: Utility,
  { wanted, extension, offered }: { wanted: string; extension: string; offered?: string },
  open: (name: string) => Opened,
): Script<Opened | null> {
  for (;;) {
    showUtility(utility, 'selector', wanted);
    const name = yield* selectFile(utility.st, [extension], offered);
    if (name === null) return null;
    const opened = yield* withFile(utility.st, name, () => open(name));
    if (opened !== null) return opened;
  }
}

export function openSource({ stage }: St, name: string): Source {
  const { encoded, puzzles } = readPuzzleFile(readFile(stage.disk, name));
  if (encoded) throw new InputError('The file is encoded. Choose its .PZ file.');
  return { name, puzzles };
}

export function requireExtension(name: string, extension: string): string {
  if (name.endsWith(`.${extension}`)) return name;
  throw new InputError(`The name must end in .${extension}.`);
}

/** Asks for a name to write under, offering the source's own. Returns null for Cancel. */
export function* askForTarget(
  utility: Utility,
  source: Source,
  extension: string,
  check: (name: string) => string,
): Script<string | null> {
  const { st } = utility;
  const offered = source.name.replace(/(\.\w*)?$/, `.${extension}`);
  for (;;) {
    const name = yield* askForFile(
      utility,
      { wanted: `Name the new .${extension} file`, extension, offered },
      check,
    );
    if (name === null || st.stage.disk.sizeOf(name) === undefined) return name;
    if (yield* confirm(st, `${name} is already on the disk. Replace it?`, 'no')) return name;
  }
}

/** Returns false, after an alert, if the file does not fit. */
export function* save(st: St, name: string, bytes: Uint8Array): Script<boolean> {
  const written = yield* withFile(st, name, () => writeFile(st.stage, name, bytes));
  return written !== null;
}
