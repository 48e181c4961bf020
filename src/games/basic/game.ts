/** A 48K Spectrum, with any program. */
import { InputError } from '../../engine/errors.ts';
import type { Game, Stage } from '../../engine/game.ts';
import { loadProgram } from '../../machines/sinclair/basic/statements/tapes.ts';
import { Cassette } from '../../machines/sinclair/cassette.ts';
import { Computer, type ComputerView } from '../../machines/sinclair/computer.ts';
import { MODELS } from '../../machines/sinclair/models.ts';
import { Report } from '../../machines/sinclair/reports.ts';
import { NO_START, type TapeFile } from '../../machines/sinclair/tape.ts';
import { workingsOf } from '../../machines/sinclair/workings.ts';
import { DRIVE, PROGRAM_FILE, readProgramFile } from './files.ts';

export type BasicOptions = Readonly<{ file?: string }>;

const STATES = {
  command: 'waiting for a command',
  input: 'waiting at INPUT',
  pause: 'waiting for a key',
  scroll: 'asking “scroll?”',
};

export const basic: Game<ComputerView, BasicOptions> = {
  id: 'basic',
  rulesVersion: 1,
  options: { file: PROGRAM_FILE },
  drive: DRIVE,
  start(stage) {
    const computer = switchedOn(stage);
    return {
      script: computer.run(),
      draw: (clock) => computer.draw(clock),
      view: () => computer.view(),
      workings: () => workingsOf(computer.machine),
      checked: () => computer.checked(),
    };
  },
  outcome: ({ report, waiting }) => report ?? (waiting ? STATES[waiting] : 'running'),
};

function switchedOn(stage: Stage<BasicOptions>): Computer {
  const { disk, options } = stage;
  const others = disk.names().filter((name) => name !== options.file && PROGRAM_FILE.test(name));
  const cassette = new Cassette(disk, () => {
    const name = others.shift();
    return name === undefined ? undefined : readableFiles(name);
  });
  const computer = new Computer(stage, MODELS.spectrum, cassette);
  const { machine } = computer;
  const read = (name: string): TapeFile[] => readProgramFile(name, disk.read(name), machine);
  /** A damaged tape that LOAD only passes over is no reason to stop. */
  const readableFiles = (name: string): TapeFile[] => {
    try {
      return read(name);
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  };

  machine.wait = { kind: 'new' };
  if (options.file === undefined) return computer;
  const files = read(options.file);
  const program = files.find(({ kind }) => kind === 'Program');
  if (!program) throw new InputError(`${options.file} has no BASIC program on it.`);
  cassette.insert(files);
  cassette.windTo('Program', '');
  try {
    loadProgram(machine, program);
  } catch (error) {
    if (!(error instanceof Report)) throw error;
    throw new InputError(`${options.file} does not load on a 48K Spectrum: ${error.message}.`);
  }
  machine.start(program.start < NO_START ? program.start : 0);
  return computer;
}
