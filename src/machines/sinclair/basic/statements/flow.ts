/** The statements that choose what runs next. */
import { COSTS } from '../../costs.ts';
import { RAMTOP } from '../../memory.ts';
import { fail } from '../../reports.ts';
import { found } from '../elements.ts';
import { number } from '../expressions.ts';
import type { Machine } from '../machine.ts';
import { difference } from '../numbers.ts';
import { subtracted } from '../operators.ts';
import type { Scanner } from '../scanner.ts';
import type { Loop, Variable } from '../variables.ts';
import { clearScreen } from './printing.ts';
import { integer, optionalInteger, type Readers } from './reader.ts';

const LAST_TARGET = 0xefff;
/** CLEAR must leave this much above the program. */
const LEAST_ROOM = 50;

export const FLOW: Readers = {
  REM(scanner) {
    scanner.position = scanner.text.length;
    return [];
  },
  STOP: () => () => fail('9'),
  NEW: (_, machine) => () => (machine.wait = { kind: 'new' }),
  IF(scanner, machine) {
    const condition = number(scanner);
    scanner.cost += COSTS.if;
    if (scanner.next !== 'THEN') scanner.refuse();
    return () => {
      if (condition() === 0) machine.index = machine.line.statements.length;
    };
  },
  'GO TO'(scanner, machine) {
    const line = integer(scanner, LAST_TARGET);
    return () => machine.jump(line());
  },
  'GO SUB'(scanner, machine) {
    const line = integer(scanner, LAST_TARGET);
    return () => {
      const { place } = machine;
      const target = line();
      machine.reserve(0);
      machine.returns.push({ line: place.line, statement: place.statement + 1 });
      machine.jump(target);
    };
  },
  RETURN: (_, machine) => () => {
    const { line, statement } = machine.returns.pop() ?? fail('7');
    machine.jump(line, statement);
  },
  CONTINUE: (_, machine) => () => {
    const { time, continueAt } = machine;
    machine.jump(continueAt.line, continueAt.statement);
    // However long the program, an INPUT that was broken into opens again in the same tick.
    machine.time = time;
  },
  RUN(scanner, machine) {
    const line = optionalInteger(scanner);
    return () => {
      machine.jump(line());
      machine.restore(0);
      clear(machine);
    };
  },
  CLEAR(scanner, machine) {
    const address = optionalInteger(scanner);
    return () => {
      const top = address() || machine.memory.word(RAMTOP);
      clear(machine);
      if (top < machine.end + LEAST_ROOM) fail('M');
      machine.memory.setWord(RAMTOP, top);
    };
  },
  FOR(scanner, machine) {
    const variable = counter(scanner);
    scanner.expect('=');
    const first = number(scanner);
    scanner.expect('TO');
    const last = number(scanner);
    const step = scanner.takes('STEP') ? number(scanner) : () => 1;
    scanner.cost += COSTS.for;
    return () => {
      const { line, statement } = machine.place;
      const value = first();
      const loop = { limit: last(), step: step(), line, statement: statement + 1 };
      machine.variables.setLoop(variable, value, loop);
      machine.time += variable.searchCost;
      if (isPast(value, loop)) skipLoop(machine, variable);
    };
  },
  NEXT(scanner, machine, statement) {
    const variable = (statement.next = counter(scanner));
    scanner.cost += COSTS.next;
    return () => {
      const loop = found(machine, variable).loop ?? fail('1');
      variable.value = subtracted(machine, variable.value, -loop.step);
      if (!isPast(variable.value, loop)) machine.jump(loop.line, loop.statement);
    };
  },
  PAUSE(scanner, machine) {
    const ticks = integer(scanner);
    return () => (machine.wait = { kind: 'pause', ticks: ticks() || Infinity });
  },
};

function clear(machine: Machine): void {
  machine.variables.clear();
  machine.returns = [];
  clearScreen(machine);
}

function counter(scanner: Scanner): Variable {
  const name = scanner.shortName();
  return name.length === 1 ? scanner.machine.variables.named(name) : scanner.refuse();
}

function isPast(value: number, { limit, step }: Loop): boolean {
  return step < 0 ? difference(value, limit) < 0 : difference(value, limit) > 0;
}

/** Goes on after the next NEXT of that variable. */
function skipLoop(machine: Machine, variable: Variable): void {
  const { lines } = machine.program;
  for (let { line, index } = machine; ; line = lines[line.index + 1] ?? fail('I'), index = 0) {
    const end = line.statements.findIndex(({ next }, at) => at >= index && next === variable);
    machine.time += line.searchCost;
    if (end < 0) continue;
    machine.line = line;
    machine.index = end + 1;
    machine.hasJumped = true;
    return;
  }
}
