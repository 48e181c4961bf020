/** Compiles lines, and runs them. */
import { COSTS, TICK } from '../costs.ts';
import type { Keyword } from '../keywords.ts';
import { fail, Report } from '../reports.ts';
import { visibleText } from './line-text.ts';
import { COMMAND, Machine, type Surroundings } from './machine.ts';
import type { Statement } from './program.ts';
import { Mistake, Scanner } from './scanner.ts';
import { ASSIGNMENT } from './statements/assignment.ts';
import { EFFECTS } from './statements/effects.ts';
import { FLOW } from './statements/flow.ts';
import { PRINTING } from './statements/printing.ts';
import type { Readers } from './statements/reader.ts';
import { TAPES } from './statements/tapes.ts';

const READERS: Readers = { ...ASSIGNMENT, ...EFFECTS, ...FLOW, ...PRINTING, ...TAPES };

/** As many as the machine can count in a line. */
const MOST_STATEMENTS = 127;

export function switchOn(surroundings: Surroundings): Machine {
  return new Machine(surroundings, compile);
}

/** Where the first mistake in a tokenised line is, if it has one. */
export function mistakeIn(machine: Machine, text: string): number | undefined {
  const statements = compile(machine, text);
  const wrong = statements.find(({ mistakeAt }) => mistakeAt !== undefined);
  return wrong?.mistakeAt ?? statements[MOST_STATEMENTS]?.offset;
}

/** A tape may hold a statement that makes no sense, which is reported only if it is reached. */
function compile(machine: Machine, text: string): Statement[] {
  const scanner = new Scanner(machine, text);
  const statements: Statement[] = [];
  do {
    const offset = scanner.position;
    const statement: Statement = { cost: 0, offset, passing: 0, steps: [] };
    scanner.cost = scanner.operands = 0;
    scanner.parameters = [];
    try {
      statement.steps = stepsOf(scanner, statement);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      statement.mistakeAt = error.position;
      statement.steps = [() => fail('C')];
      scanner.position = offset;
      scanner.skipStatement();
    }
    const { length } = visibleText(text.slice(offset, scanner.position));
    statement.passing = (statements.at(-1)?.passing ?? 0) + COSTS.reading * (length + 1);
    statement.cost = COSTS.statement + scanner.cost + (offset === 0 ? COSTS.newLine : 0);
    statements.push(statement);
  } while (scanner.takes(':') || scanner.takes('THEN'));
  return statements;
}

function stepsOf(scanner: Scanner, statement: Statement): Statement['steps'] {
  if (scanner.isAtEnd) return [];
  const keyword = scanner.next as Keyword;
  const read = READERS[keyword] ?? scanner.refuse();
  scanner.advance();
  const steps = [read(scanner, scanner.machine, statement)].flat();
  if (keyword !== 'IF') scanner.expectEnd();
  return steps;
}

/**
 * Runs until another line is next, the tick is used up or the machine has to wait. `afterStatement`
 * is called as each one is done.
 */
export function runLine(machine: Machine, afterStatement?: () => void): void {
  const limit = TICK / machine.model.slowness;
  try {
    if (machine.step === 0) passEnds(machine);
    const { line } = machine;
    do {
      const statement = machine.step > 0 ? machine.unfinished : line.statements[machine.index];
      if (!statement) {
        finish(machine);
        return;
      }
      run(machine, statement);
      if (machine.step > 0) return;
      afterStatement?.();
      passEnds(machine);
    } while (machine.line === line && !machine.wait && machine.time < limit);
  } catch (error) {
    if (!(error instanceof Report)) throw error;
    stop(machine, error);
  }
}

/** Ends the run with a report, and notes where CONTINUE would take it up. */
export function stop(machine: Machine, report: Report): void {
  const { place } = machine;
  const next =
    report.code === 'L' && machine.step === 0
      ? { line: machine.line.number, statement: machine.index + 1 }
      : { line: place.line, statement: place.statement + Number(report.code === '9') };
  if (report.code !== '0' && next.line !== COMMAND) machine.continueAt = next;
  machine.step = machine.depth = 0;
  machine.terminal.held = undefined;
  machine.wait = { kind: 'report', report, place: { ...place } };
}

/** Goes on to the next line from the end of one, unless it is the last. */
function passEnds(machine: Machine): void {
  const { line, index, program } = machine;
  const next = index < line.statements.length ? undefined : program.lines[line.index + 1];
  if (!next) return;
  machine.line = next;
  machine.index = 0;
}

function finish(machine: Machine): void {
  const { line, index, place, hasJumped } = machine;
  if (hasJumped) Object.assign(place, { line: line.number, statement: index });
  stop(machine, new Report('0'));
}

function run(machine: Machine, statement: Statement): void {
  const { place, step: first } = machine;
  if (first === 0) {
    place.line = machine.line.number;
    place.statement = ++machine.index;
    machine.hasJumped = false;
    machine.time += statement.cost;
  }
  const { steps } = statement;
  for (let step = first; step < steps.length;) {
    steps[step++]?.();
    if (machine.wait && step < steps.length) {
      machine.step = step;
      machine.unfinished = statement;
      return;
    }
  }
  machine.step = 0;
}
