/** PEEK and POKE. What the interpreter keeps in its own form is put in memory when it is looked at. */
import { sum } from '../../../engine/lists.ts';
import { COSTS, TICK } from '../costs.ts';
import { addressOf } from '../display-file.ts';
import * as at from '../memory.ts';
import type { Machine } from './machine.ts';
import { decodeVariables, encodeVariable } from './variable-bytes.ts';

const END_OF_VARIABLES = '\x80';
const NO_JUMP = 0xff;
/** A line's number, its length and its ENTER. */
const LINE_BYTES = 5;

export function peek(machine: Machine, address: number): number {
  refresh(machine, address, address + 1);
  return machine.memory.byte(address);
}

export function peekAll(machine: Machine, start: number, length: number): string {
  refresh(machine, start, start + length);
  return machine.memory.read(start, length).padEnd(length, '\0');
}

/** Nothing is written where the ROM would be. */
export function poke(machine: Machine, start: number, bytes: string): void {
  const { memory, program, variables } = machine;
  const end = start + bytes.length;
  const overlaps = (from: number, to: number): boolean => start < to && end > from;
  const firstVariable = at.PROGRAM + program.bytes;
  refresh(machine, start, end);
  memory.write(Math.max(start, at.DISPLAY), bytes.slice(Math.max(at.DISPLAY - start, 0)));
  if (overlaps(at.FRAMES, at.FRAMES + 3))
    machine.framesSince =
      frameNow(machine) - memory.word(at.FRAMES) - 0x10000 * memory.byte(at.FRAMES + 2);
  if (overlaps(at.PROGRAM, firstVariable)) {
    program.replace(program.text);
    machine.time += COSTS.converting * program.bytes;
  }
  if (overlaps(firstVariable, machine.end)) {
    const text = memory.read(firstVariable, variables.bytes);
    variables.clear();
    decodeVariables(text, variables);
  }
  if (start === at.NSPPC && bytes.length === 1 && memory.byte(start) < 0x80)
    machine.jump(memory.word(at.NEWPPC), memory.byte(start));
}

export function variablesText({ variables }: Machine): string {
  return variables.defined.map(encodeVariable).join('');
}

function refresh(machine: Machine, start: number, end: number): void {
  const { memory, program, place, line } = machine;
  const firstVariable = at.PROGRAM + program.bytes;
  if (start <= machine.end && end > firstVariable) {
    memory.write(firstVariable, variablesText(machine) + END_OF_VARIABLES);
    machine.time += COSTS.converting * machine.variables.bytes;
  }
  if (start >= at.PROGRAM || end <= at.FIRST_SYSTEM_VARIABLE) return;
  const frames = frameNow(machine) - machine.framesSince;
  memory.setWord(at.FRAMES, frames);
  memory.bytes[at.FRAMES + 2] = frames >> 16;
  memory.setWord(at.PPC, place.line);
  memory.bytes[at.SUBPPC] = place.statement;
  memory.bytes[at.NSPPC] = NO_JUMP;
  memory.setWord(at.VARS, firstVariable);
  memory.setWord(at.E_LINE, machine.end + 1);
  for (const address of [at.WORKSP, at.STKBOT, at.STKEND]) memory.setWord(address, machine.end + 3);
  memory.setWord(at.DF_CC, addressOf(machine.terminal.cell));
  if (start > at.NXTLIN + 1 || end <= at.NXTLIN) return;
  const passed = program.lines.slice(0, line.index + 1);
  memory.setWord(at.NXTLIN, at.PROGRAM + sum(passed.map(({ text }) => text.length + LINE_BYTES)));
}

function frameNow(machine: Machine): number {
  return machine.stage.now() + Math.floor((machine.time * machine.model.slowness) / TICK);
}
