/** The statements that draw, sound or colour the border. */
import { WHITE } from '../../attributes.ts';
import { resetDrawingColours } from '../../colours.ts';
import { COSTS, SECOND, TICK } from '../../costs.ts';
import { drawArc, drawCircle, drawLine, plot } from '../../graphics.ts';
import { BORDCR } from '../../memory.ts';
import { fail } from '../../reports.ts';
import { beep } from '../../sounds.ts';
import { number } from '../expressions.ts';
import type { Machine } from '../machine.ts';
import { whole } from '../numbers.ts';
import type { Scanner } from '../scanner.ts';
import { exp } from '../series.ts';
import { byteOf } from './assignment.ts';
import { colourItem } from './printing.ts';
import { integer, twoNumbers, type Readers, type Step } from './reader.ts';

const MIDDLE_C = 261.63;
const [LOWEST_PITCH, HIGHEST_PITCH, LONGEST_NOTE] = [-60, 69.84, 10];
/** A host keeps each sound's samples, so a note that comes again should be the same sound. */
const MOST_NOTES_KEPT = 500;
const FIRST_LIGHT_COLOUR = 4;

export const EFFECTS: Readers = {
  PLOT(scanner, machine) {
    const colours = drawingColours(scanner);
    const [x, y] = twoNumbers(scanner);
    return [...colours, () => spend(machine, plot(machine.memory, x(), y()))];
  },
  DRAW(scanner, machine) {
    const colours = drawingColours(scanner);
    const [x, y] = twoNumbers(scanner);
    const angle = scanner.takes(',') ? number(scanner) : undefined;
    const { memory } = machine;
    if (angle) return [...colours, () => spend(machine, drawArc(memory, x(), y(), angle()))];
    return [...colours, () => spend(machine, drawLine(memory, x(), y()))];
  },
  CIRCLE(scanner, machine) {
    const colours = drawingColours(scanner);
    const [x, y] = twoNumbers(scanner);
    scanner.expect(',');
    const radius = number(scanner);
    return [...colours, () => spend(machine, drawCircle(machine.memory, x(), y(), radius()))];
  },
  BORDER(scanner, machine) {
    const value = integer(scanner, 0xff);
    return () => {
      const colour = value();
      if (colour > WHITE) fail('K');
      machine.border = colour;
      machine.memory.bytes[BORDCR] = (colour << 3) | (colour < FIRST_LIGHT_COLOUR ? WHITE : 0);
    };
  },
  OUT(scanner, machine) {
    const [port, value] = twoNumbers(scanner);
    return () => {
      const [where, what] = [whole(port()), byteOf(value())];
      if (where % 2 === 0) machine.border = what & WHITE;
    };
  },
  BEEP(scanner, machine) {
    const [seconds, pitch] = twoNumbers(scanner);
    scanner.cost += COSTS.note;
    return () => playNote(machine, seconds(), pitch());
  },
};

function spend(machine: Machine, cycles: number): void {
  machine.time += cycles;
}

function drawingColours(scanner: Scanner): Step[] {
  scanner.cost += COSTS.opening;
  const steps = [() => resetDrawingColours(scanner.machine.memory)];
  for (let item; (item = colourItem(scanner)); steps.push(item))
    if (!scanner.takes(',')) scanner.expect(';');
  return steps;
}

function playNote(machine: Machine, length: number, pitch: number): void {
  if (pitch < LOWEST_PITCH || pitch > HIGHEST_PITCH) fail('B');
  whole(length, LONGEST_NOTE);
  const hertz = MIDDLE_C * exp((pitch * Math.LN2) / 12);
  const seconds = whole(length * hertz) / hertz;
  if (seconds === 0) return;
  const { notes } = machine;
  const key = `${length} ${pitch}`;
  if (notes.size > MOST_NOTES_KEPT) notes.clear();
  notes.set(key, (machine.sound = notes.get(key) ?? beep(seconds, hertz)));
  machine.stage.play(machine.sound);
  machine.time += seconds * SECOND;
  // The frame counter stands still while the speaker is driven.
  machine.framesSince += Math.round((seconds * SECOND) / TICK);
}
