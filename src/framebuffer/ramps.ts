import { dither } from './dither.ts';
import type { ColourCodes } from './sheet.ts';

interface Ramp {
  first: number;
  length: number;
}

/**
 * A palette made of ramps from dark to light, so that a picture can be shaded and lit without
 * leaving it. Each line of its text is a ramp: a letter, a name, then its colours as RRGGBB. A
 * colour's code is its ramp's letter and its shade in hexadecimal.
 */
export class RampPalette {
  /** R, G, B for each colour. */
  readonly bytes: number[] = [];
  readonly codes: ColourCodes;

  private readonly ramps = new Map<string, Ramp>();
  private readonly rampOfColour: Ramp[] = [];

  constructor(text: string) {
    const codes = new Map<string, number>();
    for (const line of text.replace(/^;.*/gm, '').trim().split('\n')) {
      const [letter = '', name = '', ...colours] = line.trim().split(/\s+/);
      const ramp = { first: codes.size, length: colours.length };
      this.ramps.set(name, ramp);
      colours.forEach((colour, shade) => {
        codes.set(letter + shade.toString(16), codes.size);
        this.rampOfColour.push(ramp);
        this.bytes.push(...[0, 2, 4].map((digit) => parseInt(colour.slice(digit, digit + 2), 16)));
      });
    }
    this.codes = codes;
  }

  colour(name: string, shade = 0): number {
    const ramp = this.ramps.get(name);
    if (!ramp || shade >= ramp.length) throw new Error(`The palette has no ${name} ${shade}.`);
    return ramp.first + shade;
  }

  /** The colour some shades further up its ramp, or down it. */
  lighten(colour: number, shades: number): number {
    const { first, length } = this.rampOfColour[colour] ?? { first: colour, length: 1 };
    return Math.max(first, Math.min(first + length - 1, colour + shades));
  }

  /** The colour with a share of its light, dithered between two shades. */
  dim(colour: number, share: number, x: number, y: number): number {
    const first = this.rampOfColour[colour]?.first ?? colour;
    return first + dither((colour - first) * share, x, y);
  }
}
