/** How the two computers differ, as far as a BASIC program shows it. No processor is emulated. */
import type { Sound } from '../../audio/sound.ts';
import { attribute, BLACK, BRIGHT, WHITE } from './attributes.ts';
import { FLASH, INVERSE, spectrumGraphic, zx81Graphic, type Glyph } from './characters.ts';
import { KEY_CLICK } from './sounds.ts';

export interface Model {
  /** The attribute that it starts with. The border is that paper's colour. */
  colours: number;
  /** What `CHR$` gives for a code from 128. */
  graphic(code: number): Glyph;
  /** How many of those differ from the Spectrum's. They are kept as user-defined graphics. */
  ownGraphics: number;
  /** The colour control that sets the cursor apart. */
  cursor: number;
  /** How many times as long as a Spectrum it takes. */
  slowness: number;
  keyClick?: Sound;
}

const BLACK_ON_WHITE = attribute(BLACK, WHITE);

export const MODELS = {
  spectrum: {
    colours: BLACK_ON_WHITE,
    graphic: spectrumGraphic,
    ownGraphics: 0,
    cursor: FLASH,
    slowness: 1,
    keyClick: KEY_CLICK,
  },
  // It has no attributes, and its one white is the Spectrum's bright one.
  zx81: {
    colours: BLACK_ON_WHITE | BRIGHT,
    graphic: zx81Graphic,
    ownGraphics: 11,
    cursor: INVERSE,
    slowness: 3.15,
  },
} satisfies Record<string, Model>;

export type ModelName = keyof typeof MODELS;
