/** The card that holds a clue, in the largest letters that fit. */
import { at } from '../../../engine/lists.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import { CLEAR, type Sprite } from '../../../framebuffer/sprite.ts';
import { Surface } from '../../../framebuffer/surface.ts';
import { withPlainMarks } from '../../../puzzles/letters.ts';
import { AccentedFont, hasRaisedAccent, OVER, rowsOf, spriteOf } from './accents.ts';
import * as C from './colours.ts';
import { PLAY, STAGE } from './layout.ts';
import { caption, gilded, LINE_HEIGHT } from './widgets.ts';

const NARROW = new AccentedFont(BOLD, 7, 0, narrowed);
const SPACE_WIDTH = 4;
const HEADING = 10;
/** The last row of a line is empty. */
const OVERHANG = 1;
const LONGEST_CATEGORY = 24;
const MORE = '...';
const TITLE_PITCH = 8;

/** How many times as wide and as high, from the largest down. */
const SIZES = [
  [2, 2],
  [1, 2],
  [1, 1],
] as const;

/** Whether the ST has every character of it. */
function canDraw(text: string): boolean {
  return Array.from(withPlainMarks(text)).every((character) => NARROW.has(character));
}

/** The page shows whatever is left out. */
function drawableOf(clue: string): string {
  const kept = Array.from(withPlainMarks(clue)).filter((character) => NARROW.has(character));
  const text = kept.join('').trim();
  return canDraw(clue) || /\p{L}/u.test(text) ? text : 'The ST has no letters for this clue.';
}

/** Whether every screen shows all of it. The page shows what the ST does not. */
export function isShownWhole(category: string, clue: string): boolean {
  const fitsOn = ({ clued }: typeof PLAY | typeof STAGE): boolean =>
    !setIn(roomIn(clued.card, category), drawableOf(clue)).isCut;
  return canDraw(category + clue) && fitted(category) === category && [PLAY, STAGE].every(fitsOn);
}

/** As much of a category as its box holds. */
export function fitted(category: string): string {
  const characters = Array.from(category);
  if (characters.length <= LONGEST_CATEGORY) return category;
  return (
    characters
      .slice(0, LONGEST_CATEGORY - MORE.length)
      .join('')
      .trimEnd() + MORE
  );
}

export function drawClue(surface: Surface, card: Area, category: string, clue: string): void {
  gilded(surface, card, C.WHITE);
  const room = roomIn(card, category);
  const heading = { ...card, y: room.y - 1 - HEADING, height: HEADING + 1 };
  surface.fill({ ...inset(card, 1), height: room.y - card.y - 2 }, C.BLACK);
  caption(surface, fitted(category), heading, C.YELLOW);
  const { lines, across, down, top } = setIn(room, drawableOf(clue));
  lines.forEach((line, index) =>
    drawEnlarged(surface, line, centreOf(room).x, top + index * LINE_HEIGHT * down, across, down),
  );
}

function roomIn(card: Area, category: string): Area {
  const heading = category === '' ? 0 : HEADING + Number(hasRaisedAccent(category));
  return area(card.x + 2, card.y + heading + 1, card.width - 4, card.height - heading - 2);
}

/** Its lines at the largest size that fits, or else as many of the smallest as do. */
function setIn(
  room: Area,
  text: string,
): { lines: string[]; across: number; down: number; top: number; isCut: boolean } {
  const words = text.split(/(?<=[ -])/);
  const isNarrow = (lines: string[], across: number): boolean =>
    lines.every((line) => NARROW.width(line) * across <= room.width);
  const trials = SIZES.map(([across, down]) => {
    const inWords = linesOf(words, room.width / across);
    // Only the widest clues have to be broken inside their words.
    const lines =
      down > 1 || isNarrow(inWords, 1) ? inWords : linesOf(Array.from(text), room.width);
    const rise = hasRaisedAccent(lines[0] ?? '') ? down : 0;
    const spare = room.height - rise - lines.length * LINE_HEIGHT * down;
    return {
      lines,
      across,
      down,
      spare,
      top: room.y + rise + (Math.max(0, spare) >> 1),
      isCut: false,
    };
  });
  const whole = trials.find(
    ({ lines, across, spare }) => spare >= -OVERHANG && isNarrow(lines, across),
  );
  if (whole) return whole;
  const smallest = at(trials, SIZES.length - 1);
  const lines = smallest.lines.slice(0, Math.floor((smallest.spare + OVERHANG) / LINE_HEIGHT));
  const [last = ''] = linesOf(
    (lines.pop() ?? '').split(/(?<= )|(?<=\S{20})/),
    room.width - NARROW.width(` ${MORE}`),
  );
  return { ...smallest, lines: [...lines, last + MORE], isCut: true };
}

/** A title, cut short if it must be. */
export function drawListTitle(
  surface: Surface,
  title: string,
  x: number,
  y: number,
  width: number,
  mostLines = 1,
): void {
  if (!canDraw(title)) return;
  const text = withPlainMarks(title);
  const room = width - NARROW.width('...');
  const inWords = linesOf(text.split(/(?<=[ -])/), width);
  const fits = inWords.length <= mostLines && inWords.every((line) => NARROW.width(line) <= width);
  const lines = fits ? inWords : linesOf(Array.from(text), room);
  const style = { ink: C.LIGHT_BLUE, outline: C.NAVY, align: 'centre' } as const;
  const shown = lines.slice(0, mostLines);
  const top = y + (((mostLines - shown.length) * TITLE_PITCH) >> 1);
  shown.forEach((line, index) => {
    const isCut = index === mostLines - 1 && lines.length > mostLines;
    NARROW.draw(surface, isCut ? `${line}...` : line, x, top + index * TITLE_PITCH, style);
  });
}

function linesOf(pieces: readonly string[], width: number): string[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line !== '' && NARROW.width((line + piece).trim()) > width) {
      lines.push(line.trim());
      line = '';
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

function drawEnlarged(
  surface: Surface,
  line: string,
  middle: number,
  top: number,
  across: number,
  down: number,
): void {
  const small = new Surface({ width: NARROW.width(line) + 1, height: LINE_HEIGHT + OVER });
  small.clear(CLEAR);
  NARROW.draw(small, line, 0, OVER, { ink: C.BLACK });
  const rows = rowsOf(small).map((row) =>
    row.flatMap((pixel) => Array<number>(across).fill(pixel)),
  );
  const large = spriteOf(rows.flatMap((row) => Array<number[]>(down).fill(row)));
  surface.blit(large, middle - ((large.width - across) >> 1), top - (OVER - 1) * down);
}

/** Without its margins, nor the middle one of three columns that are alike. */
function narrowed(glyph: Sprite): Sprite {
  const rows = rowsOf(glyph);
  const columns = (rows[0] ?? []).map((_, x) =>
    rows.map((row) => (row[x] === CLEAR ? 0 : 1)).join(''),
  );
  const inked = columns.flatMap((column, x) => (column.includes('1') ? [x] : []));
  const [first = 0, last = SPACE_WIDTH - 2] = [inked[0], inked.at(-1)];
  const spare = inked.find(
    (x) => last - first > 5 && columns[x - 1] === columns[x] && columns[x] === columns[x + 1],
  );
  const isKept = (_: number, x: number): boolean => x >= first && x <= last && x !== spare;
  return spriteOf(rows.map((row) => [...row.filter(isKept), CLEAR]));
}
