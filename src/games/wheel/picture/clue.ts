/** The card that holds a clue, in the largest letters that fit. */
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { BOLD } from '../../../framebuffer/fonts.ts';
import { CLEAR, type Sprite } from '../../../framebuffer/sprite.ts';
import { Surface } from '../../../framebuffer/surface.ts';
import { withPlainMarks } from '../../../puzzles/letters.ts';
import { AccentedFont, rowsOf, spriteOf } from './accents.ts';
import * as C from './colours.ts';
import { caption, gilded, LINE_HEIGHT } from './widgets.ts';

const NARROW = new AccentedFont(BOLD, 7, narrowed);
const SPACE_WIDTH = 4;
const HEADING = 10;
const TITLE_PITCH = 8;

/** How many times as wide and as high, from the largest down. */
const SIZES = [
  [2, 2],
  [1, 2],
  [1, 1],
] as const;

/** Whether the ST has every character of it. */
export function canDraw(text: string): boolean {
  return Array.from(withPlainMarks(text)).every((character) => NARROW.has(character));
}

/** The page shows whatever is left out. */
function drawableOf(clue: string): string {
  const kept = Array.from(withPlainMarks(clue)).filter((character) => NARROW.has(character));
  const text = kept.join('').trim();
  return canDraw(clue) || /\p{L}/u.test(text) ? text : 'The ST has no letters for this clue.';
}

export function drawClue(surface: Surface, card: Area, category: string, clue: string): void {
  gilded(surface, card, C.WHITE);
  const heading = category === '' ? 0 : HEADING;
  surface.fill({ ...inset(card, 1), height: heading - 1 }, C.BLACK);
  caption(surface, category, { ...card, height: heading + 1 }, C.YELLOW);
  const room = area(card.x + 2, card.y + heading + 1, card.width - 4, card.height - heading - 2);
  const text = drawableOf(clue);

  // Only the widest clues have to be broken inside their words.
  for (const pieces of [text.split(/(?<=[ -])/), Array.from(text)]) {
    for (const [across, down] of pieces.length < text.length ? SIZES : SIZES.slice(-1)) {
      const lines = linesOf(pieces, room.width / across);
      const spare = room.height - lines.length * LINE_HEIGHT * down;
      if (spare < 0 || lines.some((line) => NARROW.width(line) * across > room.width)) continue;
      lines.forEach((line, index) => {
        const y = room.y + (spare >> 1) + index * LINE_HEIGHT * down;
        drawEnlarged(surface, line, centreOf(room).x, y, across, down);
      });
      return;
    }
  }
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
  const small = new Surface({ width: NARROW.width(line) + 1, height: LINE_HEIGHT + 1 });
  small.clear(CLEAR);
  NARROW.draw(small, line, 0, 1, { ink: C.BLACK });
  const rows = rowsOf(small).map((row) =>
    row.flatMap((pixel) => Array<number>(across).fill(pixel)),
  );
  const large = spriteOf(rows.flatMap((row) => Array<number[]>(down).fill(row)));
  surface.blit(large, middle - ((large.width - across) >> 1), top);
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
