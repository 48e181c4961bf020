/** PLOT, DRAW and CIRCLE, which choose the same pixels as the machine. Each returns the time that it took. */
import { rounded, unsigned, whole } from './basic/numbers.ts';
import { cos, sin } from './basic/series.ts';
import { colourCell, IS_INVERSE, IS_OVER } from './colours.ts';
import { COSTS } from './costs.ts';
import { addressOf, COLUMNS, PIXEL_ROW } from './display-file.ts';
import { ATTRIBUTES, COORDS, P_FLAG, type Memory } from './memory.ts';
import { fail } from './reports.ts';

const [RIGHT, TOP] = [255, 175];
const MOST_CHORDS = 252;

type Point = [x: number, y: number];

/** `POINT`. */
export function pixelAt(memory: Memory, x: number, y: number): number {
  [x, y] = [unsigned(x), unsigned(y, TOP)];
  return (memory.byte(byteOf(x, y)) >> (7 - (x & 7))) & 1;
}

export function plot(memory: Memory, x: number, y: number): number {
  setPixel(memory, unsigned(x), unsigned(y));
  return COSTS.pixel;
}

export function drawLine(memory: Memory, across: number, up: number): number {
  const [width, height] = [unsigned(across), unsigned(up)];
  const [longer, shorter] = width < height ? [height, width] : [width, height];
  const [stepX, stepY] = [Math.sign(rounded(across)), Math.sign(rounded(up))];
  let [x, y] = [memory.byte(COORDS), memory.byte(COORDS + 1)];
  for (let step = 0, error = longer >> 1; step < longer; step++) {
    error += shorter;
    const isDiagonal = error >= longer;
    if (isDiagonal) error -= longer;
    if (isDiagonal || width >= height) x += stepX;
    if (isDiagonal || width < height) y += stepY;
    setPixel(memory, x, y);
  }
  return longer * COSTS.pixel;
}

export function drawArc(memory: Memory, across: number, up: number, angle: number): number {
  const halfSine = sin(angle / 2);
  const diameter = Math.abs((Math.abs(across) + Math.abs(up)) / halfSine);
  if (halfSine === 0 || diameter < 1) return drawLine(memory, across, up);
  const chords = chordsFor(diameter, angle);
  const turn = angle / chords;
  const scale = sin(turn / 2) / halfSine;
  const first = turned([across * scale, up * scale], (turn - angle) / 2);
  if (Math.abs(first[0]) + Math.abs(first[1]) < 1) return drawLine(memory, across, up);
  const start: Point = [memory.byte(COORDS), memory.byte(COORDS + 1)];
  return drawChords(memory, start, [start[0] + across, start[1] + up], first, chords, turn);
}

export function drawCircle(memory: Memory, x: number, y: number, signedRadius: number): number {
  const radius = Math.abs(signedRadius);
  const chords = chordsFor(radius, 2 * Math.PI);
  const halfChord = radius * sin(Math.PI / chords);
  if (radius < 1 || halfChord < 0.5) return plot(memory, x, y);
  const start: Point = [x + radius, y - halfChord];
  memory.bytes.set([whole(start[0], 0xff), whole(start[1], 0xff)], COORDS);
  return drawChords(memory, start, start, [0, 2 * halfChord], chords, (2 * Math.PI) / chords);
}

/** A multiple of four. */
function chordsFor(size: number, angle: number): number {
  const wanted = rounded(Math.abs(angle * Math.sqrt(size)) / 2);
  return Math.min(wanted - (wanted % 4) + 4, MOST_CHORDS);
}

function drawChords(
  memory: Memory,
  [x, y]: Point,
  end: Point,
  chord: Point,
  chords: number,
  turn: number,
): number {
  let cost = COSTS.arcSetUp + chords * COSTS.arc;
  for (let left = chords - 1; left >= 0; left--, chord = turned(chord, turn)) {
    [x, y] = left > 0 ? [x + chord[0], y + chord[1]] : end;
    cost += drawLine(memory, x - memory.byte(COORDS), y - memory.byte(COORDS + 1));
  }
  return cost;
}

function turned([x, y]: Point, angle: number): Point {
  const [cosine, sine] = [cos(angle), sin(angle)];
  return [x * cosine - y * sine, x * sine + y * cosine];
}

function setPixel(memory: Memory, x: number, y: number): void {
  if (x < 0 || x > RIGHT) fail('B');
  memory.bytes[COORDS] = x;
  memory.bytes[COORDS + 1] = y;
  if (y < 0 || y > TOP) fail('B');
  const address = byteOf(x, y);
  const bit = 0x80 >> (x & 7);
  const flags = memory.byte(P_FLAG);
  const under = flags & IS_OVER ? memory.byte(address) : memory.byte(address) & ~bit;
  memory.bytes[address] = flags & IS_INVERSE ? under : under ^ bit;
  colourCell(memory, ATTRIBUTES + cellOf(x, y));
}

function cellOf(x: number, y: number): number {
  return ((TOP - y) >> 3) * COLUMNS + (x >> 3);
}

function byteOf(x: number, y: number): number {
  return addressOf(cellOf(x, y)) + ((TOP - y) & 7) * PIXEL_ROW;
}
