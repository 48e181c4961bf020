/**
 * Reads the text in which all art and fonts are kept. Pictures stand side by side in bands, under
 * their names, and an empty line ends a band:
 *
 *     ; a comment
 *     [up]  [down]
 *     .#.   ###
 *     ###   .#.
 *
 * Each pixel is a colour's code, or as many dots as a code has characters where it is clear. A first
 * line such as `= Ak0 Bw0` is a key, which gives each colour a code of one character instead.
 */
import { CLEAR, type Sprite } from './sprite.ts';

export type ColourCodes = ReadonlyMap<string, number>;

/** Each picture is read when it is first asked for. */
export class Sheet {
  private rows: Map<string, string[]> | undefined;
  private readonly sprites = new Map<string, Sprite>();

  constructor(
    private readonly text: string,
    private readonly codes: ColourCodes,
  ) {}

  has(name: string): boolean {
    return this.rowsOf(name) !== undefined;
  }

  get(name: string): Sprite {
    let sprite = this.sprites.get(name);
    if (!sprite) {
      const rows = this.rowsOf(name);
      if (!rows) throw new Error(`The sheet has no picture called [${name}].`);
      this.sprites.set(name, (sprite = readSprite(name, rows, codesOf(this.text, this.codes))));
    }
    return sprite;
  }

  private rowsOf(name: string): string[] | undefined {
    return (this.rows ??= rowsByName(this.text)).get(name);
  }
}

function codesOf(text: string, codes: ColourCodes): ColourCodes {
  const key = /^= (.*)/.exec(text)?.[1]?.split(' ');
  return key
    ? new Map(key.map((entry) => [entry.charAt(0), codes.get(entry.slice(1)) ?? -1]))
    : codes;
}

function rowsByName(text: string): Map<string, string[]> {
  const bands = text
    .replace(/^[;=].*/gm, '')
    .trim()
    .split(/\n\s*\n/);
  return new Map(
    bands.flatMap((band) => {
      const [names = [], ...rows] = band.split('\n').map((line) => line.trim().split(/\s+/));
      return names.map((name, column) => [name.slice(1, -1), rows.map((row) => row[column] ?? '')]);
    }),
  );
}

/** A code of one Latin-1 or two ASCII characters as a number, since a cabinet has 76,800 to look up. */
function numberAt(text: string, place: number, length: number): number {
  return text.charCodeAt(place) + (length > 1 ? text.charCodeAt(place + 1) * 128 : 0);
}

function readSprite(name: string, rows: readonly string[], codes: ColourCodes): Sprite {
  const [firstCode = ''] = codes.keys();
  const { length } = firstCode;
  const colours = new Int16Array(length > 1 ? 128 * 128 : 256).fill(-1);
  for (const [code, colour] of [...codes, ['.'.repeat(length), CLEAR] as const])
    colours[numberAt(code, 0, length)] = colour;

  const width = (rows[0] ?? '').length / length;
  const pixels = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width * length) throw new Error(`Row ${y + 1} of [${name}] is ragged.`);
    for (let x = 0; x < width; x++) {
      const colour = colours[numberAt(row, x * length, length)] ?? -1;
      if (colour < 0)
        throw new Error(
          `[${name}] has an unknown colour, ${row.slice(x * length, (x + 1) * length)}.`,
        );
      pixels[y * width + x] = colour;
    }
  });
  return { width, height: rows.length, pixels };
}
