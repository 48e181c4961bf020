/** Before a game: who plays, and with which file. */
import type { Control } from '../../../engine/controls.ts';
import { range } from '../../../engine/lists.ts';
import type { Script } from '../../../engine/script.ts';
import { counted, wrap } from '../../../engine/words.ts';
import { readFile } from '../../../machines/atari-st/floppy.ts';
import { alert, withFile } from '../../../machines/atari-st/gem/alert.ts';
import { typeLine } from '../../../machines/atari-st/gem/field.ts';
import { filesEndingIn, selectFile } from '../../../machines/atari-st/gem/selector.ts';
import { NAME_KEYS, type WheelOptions } from '../options.ts';
import { COLOURS } from '../picture/colours.ts';
import { answerArea, MESSAGE_LENGTH, STAGE } from '../picture/layout.ts';
import { drawFileChoice, drawPlayers, type Entrants } from '../picture/setup.ts';
import { rivalNames } from '../rivals/names.ts';
import { Rival } from '../rivals/rival.ts';
import { MOST_TEAMS, NAME_LENGTH } from '../rules.ts';
import type { St } from '../st.ts';
import { READING_TICKS } from './board.ts';
import type { Contestant } from './contestant.ts';
import { either, YES_OR_NO } from './controls.ts';
import { packOfFile, packOfList, type Pack } from './pack.ts';
import { Person } from './person.ts';

const NAME = { length: NAME_LENGTH, characters: NAME_KEYS };

/** The original seats two or three, and a game begun with `players` as many as that option does. */
function tableSizes({ rivals, players, lives }: WheelOptions): number[] {
  if (lives) return [1];
  if (rivals !== 'none') return [1, 2];
  return players ? range(MOST_TEAMS).map((seat) => seat + 1) : [2, 3];
}

function sizeControls(sizes: readonly number[]): Control[] {
  return sizes.map((size, index) => ({
    id: `players-${size}`,
    label: counted(size, 'player'),
    enabled: true,
    keys: [String(size)],
    area: answerArea(index, sizes.length),
    ...(sizes.length > 2 && { cap: String(size) }),
  }));
}

/** Returns the people's names. */
export function* enterPlayers(st: St): Script<string[]> {
  const withRivals = st.stage.options.rivals !== 'none';
  for (;;) {
    const entrants: Entrants = { count: 0, names: [] };
    const { names } = entrants;
    st.show({
      name: 'players',
      palette: COLOURS,
      draw: (surface, clock) => drawPlayers(surface, clock, st, entrants),
      checked: () => names,
    });
    st.tell('HOW MANY PLAYERS?');
    if (withRivals) st.instruct('THE ST FILLS THE TABLE');
    const size = yield* st.choose(sizeControls(tableSizes(st.stage.options)));
    entrants.count = Number(size.slice(-1));
    while (names.length < entrants.count) {
      const nameless = `PLAYER ${names.length + 1}`;
      st.tell(`${nameless}, TYPE YOUR NAME`, 'AND PRESS RETURN');
      names.push((yield* typeLine(st, NAME)) || nameless);
    }
    st.stage.say(names.join(', '));
    if (withRivals) st.stage.say(`Playing against ${rivalNames(names).join(' and ')}.`);
    st.tell('IS THIS CORRECT?');
    if (yield* either(st, YES_OR_NO, STAGE.answers)) return names;
  }
}

export function seatContestants(st: St, names: readonly string[]): Contestant[] {
  const { rivals } = st.stage.options;
  const people = names.map((name) => new Person(st, name));
  if (rivals === 'none') return people;
  return [...people, ...rivalNames(names).map((name) => new Rival(st, name, rivals))];
}

export function* choosePack(st: St): Script<Pack | 'cancelled' | 'no files'> {
  const kinds = st.stage.rulesVersion >= 2 ? ['PUZ', 'LST'] : ['PUZ'];
  let chosen: Pack | null = null;
  st.show({
    name: 'selector',
    palette: COLOURS,
    draw: (surface) => drawFileChoice(surface, st, chosen),
  });
  st.tell('CHOOSE A PUZZLE FILE');
  if (filesEndingIn(st, kinds).length === 0) {
    yield* alert(
      st,
      'stop',
      'There is no puzzle file (*.PUZ) on the disk. Make one with FILE EDIT and FILE CODE.',
    );
    return 'no files';
  }
  const isQuick = st.stage.options.players !== undefined && st.presetFile !== undefined;
  while (!chosen) {
    const name = st.presetFile ?? (yield* selectFile(st, kinds, st.lastFile));
    st.presetFile = undefined;
    if (name === null) return 'cancelled';
    const open = name.endsWith('.LST') && kinds.includes('LST') ? packOfList : packOfFile;
    chosen = yield* withFile(st, name, () =>
      open(readFile(st.stage.disk, name), st.stage.rulesVersion),
    );
    if (chosen) st.lastFile = name;
  }
  if (isQuick) return chosen;
  st.tell(
    `LOADING ${st.lastFile?.replace(/.*\.LST$/, 'THE LIST') ?? ''}`,
    wrap(chosen.descriptor, MESSAGE_LENGTH)[0] ?? '',
  );
  yield* st.spinDrive(READING_TICKS);
  return chosen;
}
