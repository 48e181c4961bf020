/** How the two computers differ, as far as a BASIC program shows it. No processor is emulated. */
import type { Sound } from '../../audio/sound.ts';
import { attribute, BLACK, BRIGHT, FLASH, WHITE } from './attributes.ts';
import { glyphOf, inverse, spectrumGraphic, zx81Graphic, type Glyph } from './characters.ts';
import { KEY_CLICK } from './sounds.ts';

export interface Model {
  /** The attribute that it starts with. The border is that paper's colour. */
  colours: number;
  graphic(code: number): Glyph;
  cursor: { glyph: Glyph; colours: number };
  keyClick?: Sound;
}

const BLACK_ON_WHITE = attribute(BLACK, WHITE);

export const MODELS = {
  spectrum: {
    colours: BLACK_ON_WHITE,
    graphic: spectrumGraphic,
    cursor: { glyph: glyphOf('L'), colours: BLACK_ON_WHITE | FLASH },
    keyClick: KEY_CLICK,
  },
  // It has no attributes, and its one white is the Spectrum's bright one.
  zx81: {
    colours: BLACK_ON_WHITE | BRIGHT,
    graphic: zx81Graphic,
    cursor: { glyph: inverse(glyphOf('L')), colours: BLACK_ON_WHITE | BRIGHT },
  },
} satisfies Record<string, Model>;

export type ModelName = keyof typeof MODELS;
