/** A font with accents. A capital keeps its full height under one, or it would look like a small letter. */
import accents from '../../../../fonts/accents.txt?raw';
import { range } from '../../../engine/lists.ts';
import { Font, type TextStyle } from '../../../framebuffer/font.ts';
import { CLEAR, type Sprite } from '../../../framebuffer/sprite.ts';
import { Surface } from '../../../framebuffer/surface.ts';
import { inCapitals, plainLetter } from '../../../puzzles/letters.ts';

/** An accent may rise this far over the top of a capital, and hang this far under it. */
export const OVER = 2;
const UNDER = 2;
/** How far a small letter's top is below a capital's. A tall one is shortened to that. */
const DUCKING = 2;
/** One row high. */
const FLAT = /[\u0304\u0307\u0308]/u;
const HANGING = /[\u0323-\u0328]/;

type Rows = number[][];

export class AccentedFont extends Font {
  private readonly made = new Map<string, Sprite>();

  /** `height` is a capital's, and `drop` how far it is lowered under an accent. `reshape` may change each glyph. */
  constructor(
    private readonly plain: Font,
    private readonly height: number,
    private readonly drop = 0,
    private readonly reshape = (glyph: Sprite): Sprite => glyph,
  ) {
    super(accents);
  }

  override has(character: string): boolean {
    return this.baseOf(character) !== undefined;
  }

  override glyph(character: string): Sprite {
    const glyph = this.made.get(character) ?? this.reshape(this.compose(character));
    this.made.set(character, glyph);
    return glyph;
  }

  override draw(surface: Surface, text: string, x: number, y: number, style: TextStyle): void {
    super.draw(surface, text, x, y - OVER, style);
  }

  private baseOf(character: string): Sprite | undefined {
    const [first = '', accent] = character.normalize('NFD');
    const base = first === 'i' && accent && !HANGING.test(accent) ? 'ı' : first;
    for (const each of [base, plainLetter(base), inCapitals(base).charAt(0)]) {
      if (each === ' ' || this.plain.has(each)) return this.plain.glyph(each);
      if (super.has(each) && this.height < super.glyph(each).height) return super.glyph(each);
    }
    return undefined;
  }

  private compose(character: string): Sprite {
    const base = this.baseOf(character);
    const marks = base ? Array.from(character.normalize('NFD')).slice(1) : [];
    const over = marks.filter((mark) => !HANGING.test(mark));
    const rows = rowsOf(base ?? this.plain.glyph('?'));
    const width = rows[0]?.length ?? 0;
    const glyph = new Surface({ width, height: OVER + this.height + UNDER });
    glyph.clear(CLEAR);
    const isSmall = character !== character.toUpperCase();
    const drop = over.length === 0 ? 0 : isSmall ? DUCKING : this.drop;
    glyph.blit(spriteOf(shortened(rows, isSmall ? drop : 0)), 0, OVER + drop);
    for (const mark of marks) {
      const name = mark.charCodeAt(0).toString(16);
      if (!super.has(name)) continue;
      const x = over.length > 1 && over.includes(mark) ? 3 * over.indexOf(mark) - 1 : 0;
      const y = over.includes(mark)
        ? isSmall
          ? 1
          : FLAT.test(mark)
            ? drop
            : 0
        : OVER + this.height;
      glyph.blit(spriteOf(widened(rowsOf(super.glyph(name)), width - 1)), x, y);
    }
    return glyph;
  }
}

/** Whether any of it rises over the top of a capital, and so needs room. */
export function hasRaisedAccent(text: string): boolean {
  return /\p{Lu}[\u0300-\u0322]/u.test(text.normalize('NFD'));
}

export function rowsOf({ width, height, pixels }: Sprite): Rows {
  return range(height).map((row) => [...pixels.subarray(row * width, (row + 1) * width)]);
}

export function spriteOf(rows: Rows): Sprite {
  return { width: rows[0]?.length ?? 0, height: rows.length, pixels: Uint8Array.from(rows.flat()) };
}

/** Without the rows that are most like the one above. */
function shortened(rows: Rows, by: number): Rows {
  if (by === 0) return rows;
  const changes = rows.map(
    (row, y) => row.filter((pixel, x) => pixel !== (rows[y - 1]?.[x] ?? CLEAR)).length,
  );
  return shortened(rows.toSpliced(changes.indexOf(Math.min(...changes)), 1), by - 1);
}

function widened(rows: Rows, width: number): Rows {
  return rows.map((row) => (row.length < width ? row.toSpliced(3, 0, row[3] ?? CLEAR) : row));
}
