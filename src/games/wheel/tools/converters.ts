/** FILECODE.PRG, FILELIST.PRG and DELIMIT.PRG, which each turn a .PZ file into something else. */
import { InputError } from '../../../engine/errors.ts';
import type { Script } from '../../../engine/script.ts';
import { area } from '../../../framebuffer/area.ts';
import { confirm } from '../../../machines/atari-st/gem/alert.ts';
import { typeLine } from '../../../machines/atari-st/gem/field.ts';
import type { Gem } from '../../../machines/atari-st/gem/widgets.ts';
import { DIGITS, LETTERS } from '../../../machines/atari-st/keyboard.ts';
import { delimit } from '../../../puzzles/delimited.ts';
import { DESCRIPTOR_LENGTH, requireFull, writePuzzleFile } from '../../../puzzles/file.ts';
import { listingOf } from '../../../puzzles/listing.ts';
import { READING_TICKS } from '../show/board.ts';
import type { St } from '../st.ts';
import {
  askForFile,
  askForTarget,
  openSource,
  requireExtension,
  save,
  showUtility,
  type Source,
  type Utility,
} from './utility.ts';

const DESCRIPTOR = {
  length: DESCRIPTOR_LENGTH,
  characters: [...LETTERS, ...DIGITS, ...` -'&.,!?`.split('')],
};

const FILLING = 'Use Make playable, under Disk A: in the menu.';

export function* encodeFiles(st: St): Script {
  const utility = { st, title: 'FILECODE' };
  do {
    const source = yield* askForFullFile(utility, 'Choose the .PZ file to encode', FILLING);
    const target =
      source &&
      (yield* askForTarget(utility, source, 'PUZ', (name) => requireExtension(name, 'PUZ')));
    if (!source || !target) return;

    showUtility(utility, 'code', 'Type a descriptor, then Return', (gem) =>
      drawDescriptor(gem, st.input ?? ''),
    );
    const descriptor = yield* typeLine(st, DESCRIPTOR);
    showUtility(utility, 'code', `Encoding ${source.name}`);
    if (
      yield* save(
        st,
        target,
        writePuzzleFile({ encoded: true, descriptor, puzzles: source.puzzles }),
      )
    ) {
      yield* st.spinDrive();
      showUtility(utility, 'code', `${target} is ready to play`);
    }
  } while (yield* confirm(st, 'Do you want to encode another file?', 'no'));
}

export function* listFile(st: St): Script {
  const utility = { st, title: 'FILELIST' };
  const asked = { wanted: 'Choose the .PZ file to print', extension: 'PZ' };
  const source = yield* askForFile(utility, asked, (name) => openSource(st, name));
  if (!source) return;
  showUtility(utility, 'list', `Listing ${source.name}`);
  if (yield* confirm(st, 'Is the printer ready?', 'yes')) {
    yield* st.print([source.name, '', ...listingOf(source.puzzles)]);
  }
}

export function* delimitFile(st: St): Script {
  const utility = { st, title: 'DELIMIT' };
  const source = yield* askForFullFile(utility, 'Choose the .PZ file to delimit');
  const target = source && (yield* askForTarget(utility, source, 'DTA', refuseOwnKinds));
  if (!source || !target) return;
  showUtility(utility, 'delimit', `Writing ${target}`);
  if (yield* save(st, target, delimit(source.puzzles))) yield* st.spinDrive(READING_TICKS);
}

function askForFullFile(utility: Utility, wanted: string, advice?: string): Script<Source | null> {
  return askForFile(utility, { wanted, extension: 'PZ' }, (name) => {
    const source = openSource(utility.st, name);
    requireFull(source.puzzles, advice);
    return source;
  });
}

function refuseOwnKinds(name: string): string {
  if (!/\.(PRG|PZ|PUZ|HI)$/.test(name)) return name;
  throw new InputError('That ending belongs to another kind of file. Try .DTA.');
}

function drawDescriptor(gem: Gem, text: string): void {
  gem.dialog(area(32, 66, 256, 72));
  gem.text('The game shows this when', 48, 78);
  gem.text('the file is chosen.', 48, 88);
  gem.text('Descriptor:', 48, 112);
  gem.field(text, DESCRIPTOR_LENGTH, 144, 112);
}
