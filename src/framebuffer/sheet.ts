/**
 * Reads the text in which all art and fonts are kept. Pictures stand side by side in bands, under
 * their names, and an empty line ends a band:
 *
 *     ; a comment
 *     [up]  [down]
 *     .#.   ###
 *     ###   .#.
 *
 * Each pixel is a colour's code, or as many dots as a code has characters where it is clear.
 */
import { CLEAR, type Sprite } from './sprite.ts';

export type ColourCodes = ReadonlyMap<string, number>;

export class Sheet {
  private readonly sprites = new Map<string, Sprite>();

  constructor(text: string, codes: ColourCodes) {
    const bands = text
      .replace(/^;.*/gm, '')
      .trim()
      .split(/\n\s*\n/);
    for (const band of bands) {
      const [names = [], ...rows] = band.split('\n').map((line) => line.trim().split(/\s+/));
      names.forEach((bracketed, column) => {
        const name = bracketed.slice(1, -1);
        this.sprites.set(
          name,
          readSprite(
            name,
            rows.map((row) => row[column] ?? ''),
            codes,
          ),
        );
      });
    }
  }

  has(name: string): boolean {
    return this.sprites.has(name);
  }

  get(name: string): Sprite {
    const sprite = this.sprites.get(name);
    if (!sprite) throw new Error(`The sheet has no picture called [${name}].`);
    return sprite;
  }
}

function readSprite(name: string, rows: readonly string[], codes: ColourCodes): Sprite {
  const [firstCode = ''] = codes.keys();
  const { length } = firstCode;
  const clear = '.'.repeat(length);
  const width = (rows[0] ?? '').length / length;
  const pixels = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width * length) throw new Error(`Row ${y + 1} of [${name}] is ragged.`);
    for (let x = 0; x < width; x++) {
      const code = row.slice(x * length, (x + 1) * length);
      const colour = code === clear ? CLEAR : codes.get(code);
      if (colour === undefined) throw new Error(`[${name}] has an unknown colour, ${code}.`);
      pixels[y * width + x] = colour;
    }
  });
  return { width, height: rows.length, pixels };
}
