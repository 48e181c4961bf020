/** SAVE, LOAD, VERIFY and MERGE. */
import { chr, ENTER } from '../../characters.ts';
import { DISPLAY, PRINTER_BUFFER, SCR_CT } from '../../memory.ts';
import { fail } from '../../reports.ts';
import { NAME_LENGTH, NO_START, programFile, type TapeFile } from '../../tape.ts';
import { found } from '../elements.ts';
import { kindOf, string } from '../expressions.ts';
import type { Machine } from '../machine.ts';
import { peekAll, poke, variablesText } from '../peek.ts';
import { decodeLines, encodeLines, merged } from '../program.ts';
import type { Scanner } from '../scanner.ts';
import { decodeArray, decodeVariables, encodeArray } from '../variable-bytes.ts';
import { integer, type Readers } from './reader.ts';

/** The part of the machine that a statement names. */
interface Contents {
  kind: TapeFile['kind'];
  /** As SAVE would write it. */
  saved(name: string): TapeFile;
  load(file: TapeFile): void;
  /** Whether VERIFY finds them the same. */
  matches(file: TapeFile): boolean;
}

export const TAPES: Readers = {
  SAVE(scanner, machine) {
    if (scanner.next === '*') return needsDrive(scanner);
    const name = string(scanner);
    const contents = contentsOf(scanner, true);
    return () => {
      const text = name();
      if (text === '' || text.length > NAME_LENGTH) fail('F');
      const file = contents.saved(text);
      machine.cassette.save(file);
      machine.wait = { kind: 'tape', data: file.data };
    };
  },
  LOAD(scanner) {
    if (scanner.next === '*') return needsDrive(scanner);
    const name = string(scanner);
    const contents = contentsOf(scanner, false);
    return reading(scanner.machine, name, contents.kind, (file) => contents.load(file));
  },
  VERIFY(scanner) {
    if (scanner.next === '*') return needsDrive(scanner);
    const name = string(scanner);
    const contents = contentsOf(scanner, false);
    return reading(scanner.machine, name, contents.kind, (file) => {
      if (!contents.matches(file)) fail('R');
    });
  },
  MERGE: (scanner, machine) =>
    reading(machine, string(scanner), 'Program', ({ data, programLength }) => {
      const { program, variables, line } = machine;
      const text = encodeLines(merged(program.lines, decodeLines(data.slice(0, programLength))));
      machine.reserve(text.length - program.bytes);
      program.replace(text);
      if (line !== machine.command) machine.line = program.from(line.number) ?? line;
      decodeVariables(data.slice(programLength), variables);
    }),
  CAT: needsDrive,
  FORMAT: needsDrive,
  MOVE: needsDrive,
  ERASE: needsDrive,
};

/** Puts a program and its variables in place of those that there are. */
export function loadProgram(machine: Machine, { data, programLength }: TapeFile): void {
  const { program, variables } = machine;
  machine.reserve(data.length - program.bytes - variables.bytes);
  variables.clear();
  program.replace(data.slice(0, programLength));
  decodeVariables(data.slice(programLength), variables);
  machine.restore(0);
}

/** For a statement that needs a Microdrive. */
function needsDrive(scanner: Scanner): () => void {
  scanner.skipStatement();
  return () => fail('O');
}

/** The file is used once the stripes have shown. */
function reading(
  machine: Machine,
  name: () => string,
  kind: TapeFile['kind'],
  use: (file: TapeFile) => void,
): (() => void)[] {
  let file: TapeFile;
  const find = (): void => {
    machine.terminal.open('upper');
    for (file of machine.cassette.windTo(kind, name())) {
      machine.memory.bytes[SCR_CT] = 0xff;
      machine.print(`${chr(ENTER)}${file.kind}: ${file.name.replace(/[^ -\xff]/g, '?')}`);
    }
    machine.memory.bytes[SCR_CT] = 3;
    machine.wait = { kind: 'tape', data: file.data };
  };
  return [find, () => use(file)];
}

function contentsOf(scanner: Scanner, isSaving: boolean): Contents {
  const { machine } = scanner;
  if (scanner.takes('DATA')) return array(scanner);
  if (scanner.takes('SCREEN$'))
    return bytes(
      machine,
      () => DISPLAY,
      () => PRINTER_BUFFER - DISPLAY,
    );
  if (scanner.takes('CODE')) {
    const start = isSaving || !scanner.isAtEnd ? integer(scanner) : () => 0;
    const hasLength = scanner.takes(',');
    if (isSaving && !hasLength) scanner.refuse();
    return bytes(machine, start, hasLength ? integer(scanner) : () => 0);
  }
  const start = isSaving && scanner.takes('LINE') ? integer(scanner) : () => NO_START;
  return {
    kind: 'Program',
    saved: (name) => programFile(name, machine.program.text, variablesText(machine), start()),
    matches: ({ data }) => data === machine.program.text + variablesText(machine),
    load(file) {
      loadProgram(machine, file);
      if (file.start < NO_START) machine.jump(file.start);
      else if (machine.line !== machine.command) machine.jump(NO_START);
    },
  };
}

/** A start or a length of 0 leaves it to the file. */
function bytes(machine: Machine, start: () => number, length: () => number): Contents {
  const placeOf = (file: TapeFile): number => {
    const [address, most] = [start() || file.start, length() || Infinity];
    return file.data.length > most ? fail('R') : address;
  };
  return {
    kind: 'Bytes',
    saved(name) {
      const address = start();
      const data = peekAll(machine, address, Math.min(length(), 0xffff - 2));
      return { kind: 'Bytes', name, data, start: address, programLength: NO_START };
    },
    matches: (file) => file.data === peekAll(machine, placeOf(file), file.data.length),
    load: (file) => poke(machine, placeOf(file), file.data),
  };
}

function array(scanner: Scanner): Contents {
  const { machine } = scanner;
  const letter = scanner.shortName();
  scanner.expect('(');
  scanner.expect(')');
  const isText = kindOf(letter) === 'string';
  const variable = machine.variables.named(isText ? letter : `${letter}(`);
  const kind = isText ? 'Character array' : 'Number array';
  const start = ((letter.charCodeAt(0) & 0x1f) | (isText ? 0xc0 : 0x80)) << 8;
  const encoded = (): string =>
    found(machine, variable).sizes.length > 0 ? encodeArray(variable) : fail('C');
  return {
    kind,
    saved: (name) => ({ kind, name, data: encoded(), start, programLength: NO_START }),
    matches: ({ data }) => data === encoded(),
    load: ({ data }) => decodeArray(data, variable, machine.variables),
  };
}
